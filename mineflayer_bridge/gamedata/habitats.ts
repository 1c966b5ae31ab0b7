/** Where blocks, mobs and chests occur. */
import { ORE_DEPTHS, type OreDepth } from "./ores.ts";
import { perVersion } from "./registry.ts";
import { blockTags, select } from "./tags.ts";

const HABITATS: Record<string, string> = {
  "in forests and scattered over plains": "oak_log oak_leaves birch_log birch_leaves",
  "in taigas and snowy biomes": "spruce_log spruce_leaves fern large_fern sweet_berry_bush podzol",
  "in jungles": "jungle_log jungle_leaves bamboo melon cocoa vine",
  "in savannas": "acacia_log acacia_leaves",
  "in dark forests": "dark_oak_log dark_oak_leaves *_mushroom_block",
  "in cherry groves": "cherry_log cherry_leaves pink_petals",
  "in swamps": "mangrove_log mangrove_leaves mangrove_roots mud lily_pad blue_orchid",
  "in grassy biomes": `grass_block dirt coarse_dirt grass short_grass tall_grass pumpkin (red|brown)_mushroom
    #small_flowers #tall_flowers -blue_orchid -wither_rose -torchflower -pitcher_plant`,
  "on beaches, in rivers and in deserts": "sand sandstone",
  "in deserts and badlands": "cactus dead_bush",
  "in badlands": "red_sand red_sandstone terracotta (white|orange|yellow|brown|red|light_gray)_terracotta",
  "on the banks of water": "sugar_cane",
  "under water": "clay seagrass tall_seagrass kelp kelp_plant sea_pickle",
  "in snowy biomes": "snow snow_block ice",
  "a few blocks under the surface": "stone",
  "in pockets underground": "granite diorite andesite gravel",
  "below y = 0": "deepslate tuff",
  "in caves": "moss_block dripstone_block pointed_dripstone glow_lichen",
  "in geodes underground": "amethyst_block amethyst_cluster calcite smooth_basalt",
  "where water has met still lava": "obsidian",
  "on farmland, grown from seed": "wheat carrots potatoes beetroots",
  underground: "*_ore -nether_*",
};

const NETHER_HABITATS: Record<string, string> = {
  "all over the Nether": "netherrack nether_quartz_ore nether_gold_ore",
  "on the Nether's ceilings": "glowstone",
  "by the Nether's lava seas": "magma_block",
  "in the Nether, buried in rock, best at y=16": "ancient_debris",
  "in the Nether's soul sand valleys": "soul_sand soul_soil",
  "in the Nether's basalt deltas": "basalt blackstone",
  "in the Nether's forests":
    "(crimson|warped)_(stem|nylium|fungus|roots) (nether|warped)_wart_block shroomlight",
  "in Nether fortresses": "nether_bricks nether_brick_fence nether_wart",
};

function byBlock(patterns: Record<string, string>) {
  return perVersion((data): ReadonlyMap<string, string> => {
    const names = Object.keys(data.blocksByName);
    return new Map(
      Object.entries(patterns).flatMap(([habitat, pattern]) =>
        select(pattern, names, blockTags(data)).map((block) => [block, habitat] as const),
      ),
    );
  });
}

/** Maps a block to a phrase that says where it occurs in the Overworld. Built blocks are absent. */
export const habitats = byBlock(HABITATS);
export const netherHabitats = byBlock(NETHER_HABITATS);

/** Of the mobs with drops, those that a walk in the Overworld seldom or never meets. */
export const MOB_HABITATS: Record<string, string | undefined> = {
  blaze: "in Nether fortresses",
  wither_skeleton: "in Nether fortresses",
  ghast: "in the Nether",
  strider: "on the Nether's lava",
  zombified_piglin: "in the Nether",
  magma_cube: "in the Nether, most of all in basalt deltas",
  hoglin: "in the Nether's crimson forests",
  zoglin: "where a hoglin has left the Nether",
  iron_golem: "in villages",
  cave_spider: "in mineshafts",
  witch: "in the dark, rarely",
  zombie_villager: "in the dark, rarely",
};

/** Where the loot tables whose ids begin so are rolled. */
export const LOOT_PLACES: Record<string, string> = {
  "chests/village": "villages",
  "chests/simple_dungeon": "dungeons",
  "chests/abandoned_mineshaft": "mineshafts",
  "chests/ruined_portal": "ruined portals",
  "chests/nether_bridge": "Nether fortresses",
  "chests/stronghold": "strongholds",
  "gameplay/piglin_bartering": "the Nether",
  "gameplay/fishing": "water",
};

const layer = (min_y: number, max_y: number, best_y: number): OreDepth => ({
  min_y,
  max_y,
  best_y,
  biomes: [],
});

/** The heights at which underground blocks occur. */
export const DEPTHS: Record<string, OreDepth | undefined> = {
  ...ORE_DEPTHS,
  stone: layer(0, 319, 50),
  ...Object.fromEntries(["granite", "diorite", "andesite"].map((rock) => [rock, layer(0, 128, 30)])),
  deepslate: layer(-64, 8, -8),
  lava: layer(-64, 64, -50),
  tuff: layer(-64, 0, -16),
};

/** Items that no survival player can hold. */
export const CREATIVE_ONLY = `air *_spawn_egg *command_block* structure_* jigsaw barrier light debug_stick
  knowledge_book bedrock end_portal_frame *spawner vault infested_* budding_amethyst reinforced_deepslate
  farmland dirt_path chorus_plant frogspawn petrified_oak_slab player_head suspicious_(sand|gravel) test_*`;
