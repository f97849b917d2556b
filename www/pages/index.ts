import { closeMenus, closeMenusOutside } from "../player/menu.js";
import { find, type Player } from "./dom.js";
import { keepAddress } from "./index/address.js";
import { setUpCount } from "./index/count.js";
import { setUpEmbedDialog } from "./index/embed-dialog.js";
import { bindForm } from "./index/form.js";
import { setUpPuzzleMenu } from "./index/puzzle-menu.js";
import { setUpSaveMenu } from "./index/save.js";
import { applyQuery } from "./query.js";

const player = find<Player>("main unchoose-player");
const allPanels = player.panels;

// The page's own n is for queens; another problem has its own default.
const openingSize = player.n;
player.removeAttribute("n");
applyQuery(player);
if (!player.hasAttribute("n") && /^\s*queens\s*$/i.test(String(player.problem)))
  player.n = openingSize;

const onChange = keepAddress(player, allPanels);
const refreshForm = bindForm(player, openingSize, onChange);
setUpPuzzleMenu(player, refreshForm);
setUpCount(player);
setUpSaveMenu(player);
setUpEmbedDialog(player);

for (const type of ["pointerdown", "focusin"])
  document.body.addEventListener(type, closeMenusOutside);
document.body.addEventListener("keydown", (event) => event.key === "Escape" && closeMenus(event));
