// A link is /#TABLE/TOKEN, or /#TABLE to watch. Browsers keep that part out of requests, and so of logs.

import { $ } from "./dom.js";
import { lobby } from "./lobby.js";
import { join } from "./table.js";
import { switchLanguage, translatePage } from "./words.js";

const [id, token] = location.hash.slice(1).split("/");
addEventListener("hashchange", () => location.reload());
translatePage();

const draw = id ? join(id, token) : await lobby();
$("language").onchange = ({ target }) => {
  switchLanguage(target.value);
  translatePage();
  draw();
};
