// The page's own words. All that is said of the game itself comes from the library, in both languages.

const WORDS = {
  room: ["Card room", "棋牌室"],
  otherLanguage: ["中文", "English"],
  openTable: ["Open a table", "开一桌"],
  preset: ["Rules", "规则"],
  houseRules: ["House rules", "自定规则"],
  withHouseRules: ["{}, with house rules", "{}（有自定规则）"],
  yes: ["yes", "是"],
  no: ["no", "否"],
  none: ["none", "无"],
  notJson: ["Write this as JSON, such as [1, 2].", "请按JSON填写，例如[1, 2]。"],
  deals: ["Deals", "局数"],
  create: ["Open the table", "开桌"],
  cannotOpen: ["The table can't be opened.", "无法开桌。"],
  tableOf: ["Table {}: {}", "第{}桌：{}"],
  terms: ["Deals: {} · Opened {}", "共{}局 · {}开桌"],
  share: [
    "Send each player one link. Whoever has it has that seat, and bots fill the empty ones.",
    "给每位玩家发一个链接。凭链接入座，空位由电脑补上。",
  ],
  forget: ["Forget these links", "删除这些链接"],
  forgetForGood: ["The room can't tell these links again. Forget them?", "删除后无法找回这些链接。确定删除吗？"],
  seat: ["Seat {}", "{}号位"],
  bot: ["Bot {}", "电脑{}"],
  spectators: ["Spectators", "观战"],
  copy: ["Copy", "复制"],
  copied: ["Copied", "已复制"],
  selected: ["Selected", "已选中"],
  yourName: ["Your name", "你的名字"],
  sit: ["Sit down", "入座"],
  you: ["you", "你"],
  empty: ["Empty: a bot will play", "空位，由电脑补上"],
  ready: ["Ready", "准备"],
  away: ["Away: a bot is playing", "已离开，电脑代打"],
  back: ["I'm back", "我回来了"],
  standingIn: ["A bot is playing for you", "电脑正在替你打"],
  timedOut: [
    "Your time ran out, so the room moved for you. Next time, a bot stands in.",
    "你已超时，系统替你出了一手。再次超时将由电脑代打。",
  ],
  isReady: ["Ready", "已准备"],
  next: ["Next deal", "下一局"],
  gathering: ["The deal starts when everyone seated is ready.", "入座的玩家都准备后发牌。"],
  startsAtOnce: ["The deal starts as soon as you are ready.", "你准备后立即发牌。"],
  startsIn: [
    "Waiting for {}. A bot plays for anyone who isn't ready when the deal starts, in",
    "等待{}。发牌时仍未准备的玩家由电脑代打。距发牌还有",
  ],
  botsFor: ["A bot will play for {}. ", "{}由电脑代打。"],
  seconds: ["{} s", "{}秒"],
  dealOf: ["Deal {} of {}", "第{}局，共{}局"],
  yourTurn: ["Your turn", "轮到你了"],
  turnOf: ["{}'s turn", "轮到{}"],
  answers: ["Waiting for answers", "等待回应"],
  gets: ["{} gets {} for {}", "{}得{}分（{}）"],
  dealWon: ["{} wins: {}", "{}获胜：{}"],
  dealDrawn: ["Nobody wins", "无人获胜"],
  lastDeal: ["Last deal · {}", "最后一局 · {}"],
  matchOver: ["The match is over", "比赛结束"],
  matchWon: ["The match goes to {}", "{}赢得比赛"],
  matchDrawn: ["The match is drawn", "比赛打平"],
  hint: ["Hint", "提示"],
  scores: ["Scores", "积分"],
  total: ["Total", "合计"],
  result: ["Show the score of deal {}", "查看第{}局结算"],
  record: ["Download", "下载牌谱"],
  close: ["Close", "关闭"],
  events: ["What happened", "牌局动态"],
  fair: ["Is the shuffle fair?", "洗牌公平吗？"],
  fairNote: [
    "The room commits to each shuffle before your browser stirs it. A deal's record holds the proof.",
    "服务器先公布洗牌承诺，再混入你的浏览器生成的随机数。每局的牌谱都附有证明。",
  ],
  yourSeed: ["Your seed for deal {}", "你在第{}局的随机数"],
  offline: ["Not connected", "未连接"],
  reconnecting: ["The connection is lost. Reconnecting…", "连接已断开，正在重新连接……"],
  crowded: ["Too many windows are open on this table. Trying again…", "这一桌打开的窗口太多，正在重试……"],
  noEntry: ["This link opens no table.", "链接无效。"],
  // The library's titles for these name one region, and so suit only one preset.
  mahjong: ["Mahjong", "麻将"],
  erqishi: ["Erqishi", "贰柒拾"],
  // The room's refusals.
  bad_message: ["A name has 1 to 20 characters that can be seen.", "名字须为1至20个可见字符。"],
  unavailable: ["The room can't load or save this table just now.", "现在无法读取或保存这一桌。"],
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

export const gameName = (name, title) => (name in WORDS ? word(name) : say(title));

export const listed = (items) => new Intl.ListFormat(lang).format(items);

export const when = (time) => new Date(time).toLocaleString(lang, { dateStyle: "medium", timeStyle: "short" });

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
