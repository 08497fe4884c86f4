// Four clients for each match. It obeys one line of stdin at a time, and answers each with a line.
const { createInterface } = require("node:readline");
const { Client, LobbyClient } = require("boardgame.io/client");
const { SocketIO } = require("boardgame.io/multiplayer");
const game = require("./game.js");

const server = `http://127.0.0.1:${process.argv[2]}`;
const lobby = new LobbyClient({ server });
const matches = new Map();

const reaches = (client, stateID) =>
  new Promise((done) => {
    const stop = client.subscribe((state) => {
      if (state?._stateID >= stateID) queueMicrotask(() => done(stop()));
    });
  });

async function open() {
  const { matchID } = await lobby.createMatch(game.name, { numPlayers: 4 });
  const clients = [];
  for (const playerID of ["0", "1", "2", "3"]) {
    const seat = await lobby.joinMatch(game.name, matchID, { playerID, playerName: playerID });
    const multiplayer = SocketIO({ server, socketOpts: { transports: ["websocket"] } });
    const credentials = seat.playerCredentials;
    const client = Client({ game, matchID, playerID, credentials, multiplayer, debug: false });
    client.start();
    await reaches(client, 0);
    clients.push(client);
  }
  matches.set(matchID, clients);
  return matchID;
}

async function move(matchID) {
  const clients = matches.get(matchID);
  const { G, ctx, _stateID } = clients[0].getState();
  const { moves } = clients[ctx.currentPlayer];
  [moves.roll, () => moves.go(G.die), moves.ask][_stateID % 3]();
  await Promise.all(clients.map((client) => reaches(client, _stateID + 1)));
  return "shown";
}

function close(matchID) {
  const clients = matches.get(matchID);
  const states = clients.map((client) => client.getState());
  if (states.some(({ G, ctx }) => G.secrets || !ctx.gameover)) throw new Error("A wrong end.");
  for (const client of clients) client.stop();
  return "closed";
}

(async () => {
  for await (const line of createInterface({ input: process.stdin })) {
    const [order, matchID] = line.split(" ");
    console.log(await { open, move, close }[order](matchID));
  }
  process.exit();
})();
