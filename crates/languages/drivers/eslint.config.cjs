// Undefined names and wrong types are left to tsc.
const rules = [
  "array-callback-return",
  "eqeqeq",
  "no-cond-assign",
  "no-constant-condition",
  "no-empty",
  "no-fallthrough",
  "no-implicit-globals",
  "no-invalid-regexp",
  "no-redeclare",
  "no-unreachable",
  "no-unused-vars",
  "no-useless-escape",
  "no-var",
  "prefer-const",
  "strict",
];

module.exports = [{ rules: Object.fromEntries(rules.map((rule) => [rule, "error"])) }];
