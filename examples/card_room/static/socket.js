// A WebSocket that comes back when it drops or falls silent. Nothing is sent again: the first frame says where we are.

const QUIET_MS = 3000;
const REPLY_MS = 4000;
const TROUBLES = { 4403: "noEntry", 4429: "crowded", 4503: "unavailable" };

export function connect(id, token, onFrame, onTrouble) {
  let socket, timer;
  let failures = 0;

  const send = (message) => socket.readyState === WebSocket.OPEN && socket.send(JSON.stringify(message));

  function after(ms, step) {
    clearTimeout(timer);
    timer = setTimeout(step, ms);
  }

  function open() {
    socket = new WebSocket(`${location.origin.replace("http", "ws")}/tables/${id}`);
    socket.onopen = () => send({ token });
    socket.onclose = ({ code }) => drop(TROUBLES[code]);
    socket.onmessage = ({ data }) => {
      failures = 0;
      after(QUIET_MS, probe);
      onFrame(JSON.parse(data));
    };
    after(QUIET_MS + REPLY_MS, drop);
  }

  function probe() {
    send({ type: "ping" });
    after(REPLY_MS, drop);
  }

  // A dead line can take minutes to close, so don't wait for that.
  function drop(why = "reconnecting") {
    socket.onclose = socket.onmessage = null;
    socket.close();
    clearTimeout(timer);
    if (why !== "noEntry") after(Math.min(250 * 2 ** failures++, 5000), open);
    onTrouble(why);
  }

  open();
  return send;
}
