// Plays a deal of each game through one sidecar, all at once, and prints their records:
//
//     node examples/sidecar/play.mjs [SEED]

import { Sidecar } from "./client.mjs";

async function play(sidecar, game, seed) {
  const table = `${game} table`;
  let status = await sidecar.request("open", { table, game, seed });
  while (!status.is_over) {
    const [seat] = status.to_act;
    const { view } = await sidecar.request("view", { table, seat });

    // A real server sends the view to the player here, and gets these two back.
    const action = view.legal_actions[0].text;
    const prompt = view.prompt;

    status = await sidecar.request("act", { table, seat, action, prompt });
    if (status.refusal) throw new Error(status.refusal.message.en);
  }
  const { record } = await sidecar.request("save", { table });
  await sidecar.request("close", { table });
  return record;
}

const sidecar = new Sidecar();
try {
  const games = ["bigtwo", "mahjong", "erqishi"];
  const records = await Promise.all(games.map((game) => play(sidecar, game, process.argv[2])));
  console.log(records.join("\n"));
} finally {
  sidecar.stop();
}
