import { setUpQuiz } from "./learn/quiz.js";
import { setUpTabs } from "./learn/tabs.js";
import { setUpVersions } from "./learn/versions.js";

setUpQuiz();
setUpTabs();
setUpVersions();
