//! A signature, as C++ declares it.

use fixtures::draw::WIDTH;
use judge::{Parameter, Signature};

use crate::languages::camel_case;

pub(super) fn skeleton(signature: Signature) -> String {
    let (header, alias, result) = match signature.parameters[0] {
        Parameter::Cells | Parameter::Plane => (
            "<set>",
            "using Cell = pair<long long, long long>;\n\n",
            "set<Cell>",
        ),
        Parameter::Stream => ("<functional>\n#include <vector>", "", "void"),
        _ => ("<vector>", "", "void"),
    };
    let start = format!("    {result} {}(", camel_case(signature.function));
    let mut lines = start.clone();
    for (place, parameter) in signature.parameters.iter().flat_map(declare).enumerate() {
        let line = lines.lines().last().unwrap_or_default();
        if format!("{line}, {parameter}) {{").len() > WIDTH {
            lines += &format!(",\n{}", " ".repeat(start.len()));
        } else if place > 0 {
            lines += ", ";
        }
        lines += &parameter;
    }
    format!(
        "#include <stdexcept>
#include {header}
using namespace std;

{alias}class Solution {{
public:
{lines}) {{
        throw logic_error(\"not written yet\");
    }}
}};
"
    )
}

fn declare(parameter: &Parameter) -> Vec<String> {
    let kind = match parameter {
        Parameter::Board => "vector<vector<int>>&",
        Parameter::Flags => "vector<vector<bool>>&",
        Parameter::Cells | Parameter::Plane => "const set<Cell>&",
        Parameter::Born | Parameter::Survives => "const vector<int>&",
        Parameter::Stream => {
            let write = "function<void(const vector<int>&)> write";
            return vec!["function<bool(vector<int>&)> read".into(), write.into()];
        }
        _ => "long long",
    };
    vec![format!("{kind} {}", parameter.name())]
}
