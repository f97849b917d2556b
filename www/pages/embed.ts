import { find } from "./dom.js";
import { applyQuery } from "./query.js";

applyQuery(find("unchoose-player"));
