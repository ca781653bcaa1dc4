// The page's own words. All that is said of the game itself comes from the library, in both languages.

const WORDS = {
  room: ["Card room", "棋牌室"],
  otherLanguage: ["中文", "English"],
  openTable: ["Open a table", "开一桌"],
  preset: ["Rules", "规则"],
  deals: ["Deals", "局数"],
  create: ["Open the table", "开桌"],
  cannotOpen: ["The room can't open a table just now.", "现在无法开桌。"],
  share: ["Send each player one link", "给每位玩家发一个链接"],
  shareNote: ["Whoever has a link has that seat. Bots fill the empty ones.", "凭链接入座，空位由电脑补上。"],
  seat: ["Seat {}", "{}号位"],
  bot: ["Bot {}", "电脑{}"],
  spectators: ["Spectators", "观战"],
  copy: ["Copy", "复制"],
  yourName: ["Your name", "你的名字"],
  sit: ["Sit down", "入座"],
  you: ["you", "你"],
  empty: ["Empty: a bot will play", "空位，由电脑补上"],
  ready: ["Ready", "准备"],
  isReady: ["Ready", "已准备"],
  next: ["Next deal", "下一局"],
  gathering: ["The deal starts when everyone seated is ready", "入座的玩家都准备后发牌"],
  dealOf: ["Deal {} of {}", "第{}局，共{}局"],
  yourTurn: ["Your turn", "轮到你了"],
  turnOf: ["{}'s turn", "轮到{}"],
  answers: ["Waiting for answers", "等待回应"],
  matchWon: ["The match goes to {}", "{}赢得比赛"],
  matchDrawn: ["The match is drawn", "比赛打平"],
  hint: ["Hint", "提示"],
  scores: ["Scores", "积分"],
  total: ["Total", "合计"],
  record: ["Download the record of deal {}", "下载第{}局牌谱"],
  events: ["What happened", "牌局动态"],
  fair: ["Is the shuffle fair?", "洗牌公平吗？"],
  fairNote: [
    "The room commits to each shuffle before your browser stirs it. A deal's record holds the proof.",
    "服务器先公布洗牌承诺，再混入你的浏览器生成的随机数。每局的牌谱都附有证明。",
  ],
  yourSeed: ["Your seed for deal {}", "你在第{}局的随机数"],
  reconnecting: ["Reconnecting…", "正在重新连接……"],
  noEntry: ["This link opens no table.", "链接无效。"],
  // The room's refusals.
  bad_message: ["The room can't accept that.", "无法接受这个输入。"],
  not_yet: ["Not just now.", "现在还不行。"],
  // The kinds of action.
  play: ["Play", "出牌"],
  discard: ["Discard", "打出"],
  pass: ["Pass", "过"],
  chow: ["Chow", "吃"],
  eat: ["Eat", "吃"],
  pung: ["Pung", "碰"],
  kong: ["Kong", "杠"],
  open: ["Open", "开"],
  win: ["Win", "胡"],
};

let lang = localStorage.lang ?? (navigator.language.startsWith("zh") ? "zh" : "en");

export const say = (phrase) => phrase[lang];

export function word(key, ...facts) {
  const wording = WORDS[key]?.[lang === "zh" ? 1 : 0] ?? key;
  return wording.replaceAll("{}", () => facts.shift());
}

export function switchLanguage() {
  lang = localStorage.lang = lang === "zh" ? "en" : "zh";
}

export function translatePage() {
  document.documentElement.lang = lang;
  document.title = word("room");
  for (const node of document.querySelectorAll("[data-word]")) node.textContent = word(node.dataset.word);
}
