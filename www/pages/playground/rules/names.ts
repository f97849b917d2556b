export const REQUIRED_RULES = ["choices", "fail", "success"];
export const OPTIONAL_RULES = [
  "deeper",
  "maximize",
  "minimize",
  "bound",
  "label",
  "level",
  "picture",
];
export const RULES = [...REQUIRED_RULES, ...OPTIONAL_RULES];
