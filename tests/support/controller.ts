export { Controller } from "../../www/core/controller.js";
export { load } from "../../www/core/engine.js";
export { openBuiltIn } from "../../www/core/run.js";
export { ENGLISH } from "../../www/core/text.js";
