// A WebSocket that comes back when it drops. Nothing is sent again: the first frame says where we are.

const NO_ENTRY = 4403;

export function connect(id, token, onFrame, onTrouble) {
  let socket;
  let failures = 0;

  function open() {
    socket = new WebSocket(`${location.origin.replace("http", "ws")}/tables/${id}`);
    socket.onopen = () => socket.send(JSON.stringify({ token }));
    socket.onmessage = ({ data }) => {
      failures = 0;
      onFrame(JSON.parse(data));
    };
    socket.onclose = ({ code }) => {
      onTrouble(code === NO_ENTRY ? "noEntry" : "reconnecting");
      if (code !== NO_ENTRY) setTimeout(open, Math.min(250 * 2 ** failures++, 5000));
    };
  }

  open();
  return (message) => socket.readyState === WebSocket.OPEN && socket.send(JSON.stringify(message));
}
