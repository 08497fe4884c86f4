"""English words that head the columns of tables about children, animals, shapes and numbers."""


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


#: In their plain form: "likes apples", "does not like apples".
VERBS = word_set("""
    bark begin belong bite breathe build carry catch climb collect come contain cook crawl cycle
    dance dislike divide draw drink drive eat end enjoy float fly get give go grow hate help hold
    hop hunt jump keep know lay learn like listen live look love make need own paint play prefer
    read rhyme ride roll run sing sink sit skate ski sleep smell smile speak stand start study
    swim take talk use walk want watch wear work write
""")

#: "is tall"
ADJECTIVES = word_set("""
    alive angry aquatic asleep awake bald big black blond blonde blue brave brown clever cold
    composite curly dangerous domestic edible even extinct fast female feminine friendly funny
    furry ginger gray green grey happy heavy hot hungry kind large little loud magic magical
    male masculine musical negative nocturnal odd old orange pink plural poisonous positive prime
    purple quiet red round sad short shy singular slow small soft sporty spotty square stripy
    strong sweet symmetrical tall thin tiny vegan vegetarian venomous warm white wild yellow young
""")

#: "is a girl"
KINDS = word_set("""
    adult amphibian animal baby boy carnivore child consonant fruit girl herbivore hero human
    insect mammal man multiple noun number omnivore pirate predator prince princess reptile robot
    superhero teacher twin vegetable verb vertebrate villain vowel witch wizard woman
""")

#: "has a beard"
THINGS = word_set("""
    apple apron backbone backpack badge bag ball balloon banana bandana beak beanie bear beard belt
    beret bicycle bike bird boat book bow bracelet brother bun bus cap cape car cat chin circle coat
    collar cow crown doll dog dragon dress duck elephant fin fish flag flower fox fringe frog garden
    goatee goldfish guitar hamster hat headband heart helmet hood hoodie horn horse jacket jumper
    kite lion mane mask monkey mouse moustache mouth mustache necklace nose owl parrot pet pig
    pocket pony ponytail rabbit rectangle ribbon ring scarf scooter shell shirt sibling sister skirt
    smile snake star sweater t-shirt tail teddy tie tiger tortoise train triangle trunk turtle
    umbrella wand watch wheelchair
""")

#: "has long hair"
STUFF = word_set(
    "fur hair headgear headwear homework jewellery jewelry lipstick make-up makeup skin"
)

ODD_PLURALS = word_set("children feet geese mice teeth")
