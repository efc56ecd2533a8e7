# Left out: interviews use `int m = board.size()` and take (row, col), and the
# sanitizer's hooks have reserved names.
Checks: >
  clang-diagnostic-*, clang-analyzer-*, bugprone-*, performance-*,
  -bugprone-narrowing-conversions, -bugprone-easily-swappable-parameters,
  -bugprone-reserved-identifier
WarningsAsErrors: "*"
HeaderFilterRegex: "crates/"
CheckOptions:
  # The stream's two callbacks are passed by value, as they usually are.
  - key: performance-unnecessary-value-param.AllowedTypes
    value: function
