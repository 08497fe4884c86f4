// Serves the game from files in the given folder, on loopback, and prints its port.
const { Server: Listener } = require("node:net");
const { FlatFile, Server } = require("boardgame.io/server");

// boardgame.io takes no host, and would listen to the whole network.
const { listen } = Listener.prototype;
Listener.prototype.listen = function (port, ready) {
  return listen.call(this, port, "127.0.0.1", ready);
};

const db = new FlatFile({ dir: process.argv[2] });
Server({ games: [require("./game.js")], db, origins: [] })
  .run({ port: 0 })
  .then(({ appServer }) => console.log(appServer.address().port));
