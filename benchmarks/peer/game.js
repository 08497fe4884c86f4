// A small game for boardgame.io whose state is as large as a town's: roll, walk, and ask at a door.
const { INVALID_MOVE } = require("boardgame.io/core");

const names = (word, count) => Array.from({ length: count }, (_, at) => `${word}${at}`);
const [CHILDREN, HOUSES] = [names("child", 10), names("house", 10)];
const TURNS = 30;
const forEachChild = (value) => Object.fromEntries(CHILDREN.map((it, at) => [it, value(at)]));

function setup({ random }) {
  const [homes, keys, places] = [0, 1, 2].map(() => random.Shuffle(HOUSES));
  const gifts = (at) => [
    { kind: "key", thing: keys[at] },
    { kind: "toy", thing: `toy${random.D6()}` },
  ];
  return {
    secrets: {
      owner: random.Shuffle(CHILDREN)[0],
      homes: forEachChild((at) => homes[at]),
      gifts: forEachChild(gifts),
    },
    shirts: forEachChild((at) => `shirt${at}`),
    children: forEachChild((at) => places[at]),
    pets: [0, 0, 0, 0],
    die: 0,
    knownHomes: {},
    given: {},
    hints: [],
    said: [],
  };
}

function roll({ G, random }) {
  if (G.die) return INVALID_MOVE;
  G.die = random.D6();
  G.said = [{ code: "rolled", values: { die: G.die } }];
}

function go({ G, playerID }, steps) {
  if (!(steps >= 1 && steps <= G.die)) return INVALID_MOVE;
  G.pets[playerID] = (G.pets[playerID] + steps) % HOUSES.length;
  G.die = 0;
  G.said = [{ code: "went", values: { house: HOUSES[G.pets[playerID]] } }];
}

function ask({ G, ctx, playerID, events }) {
  const child = CHILDREN.find((each) => G.children[each] === HOUSES[G.pets[playerID]]);
  G.knownHomes[child] = G.secrets.homes[child];
  G.given[child] = (G.given[child] ?? 0) + 1;
  if (ctx.turn % 6 === 0)
    G.hints.push({ child, rulesOut: CHILDREN.filter((it) => it !== G.secrets.owner).slice(-2) });
  G.said = [{ code: "lives_at", values: { child, house: G.knownHomes[child] } }];
  events.endTurn();
}

module.exports = {
  name: "town",
  setup,
  // As in Pouchtown, only the server knows what a move leads to.
  moves: Object.fromEntries(
    Object.entries({ roll, go, ask }).map(([name, move]) => [name, { move, client: false }]),
  ),
  playerView: ({ G: { secrets, ...known } }) => known,
  endIf: ({ ctx }) => ctx.turn > TURNS,
  // Its stack of earlier states would make the stored state several times as large.
  disableUndo: true,
};
