/** Each kind of comet at rest. They differ in silhouette, so none is told by colour alone. */

export const ROCK = [
  '....ppppo....',
  '..ppqqqppoo..',
  '.pqqqqpppoon.',
  '.pqqqppppoon.',
  'pqqqpppppooon',
  'pqqpppppoooon',
  'ppppppppooonn',
  'pppppppoooonn',
  'oppppooooonnm',
  '.oooooooonnm.',
  '.noooooonnnm.',
  '..nnnnnnnmm..',
  '....nnmmm....',
];

export const ICE = [
  '......w......',
  '.....wHG.....',
  '..H.wwHGG.G..',
  '...wwHHGGG...',
  '..wwHHHGGGF..',
  '.wwHHHwHGGGF.',
  'wHHHHwwwGGGGF',
  '.HGGGGHFFFFE.',
  '..GGGGGFFFE..',
  '...GGGGFFE...',
  '..G.GGGFE.F..',
  '.....GFE.....',
  '......F......',
];

export const CRACKED_ICE = [
  '......w......',
  '.....wHE.....',
  '....wwHEG....',
  '....wHEGGG...',
  '..w..HEGG.F..',
  '.wwHEEwEG..F.',
  'wHHEHwwwEEGGF',
  '.HEGGGEFFFEE.',
  '...GGGEFFFE..',
  '...GGEGFF....',
  '....GEGFE....',
  '.....GFE.....',
  '......F......',
];

export const SPLITTER = [
  '...gggg........',
  '.ggwwggff......',
  '.gwwggggff.....',
  'gwwggggfff.....',
  'ggggggfffpq....',
  'gggggfffqpggg..',
  'ggggfffqpgwwgf.',
  '.fffffpqgwwggff',
  '.ffffqpgwggggff',
  '..ffqpggggggfff',
  '....qpgggggfffc',
  '.....fgggffffcc',
  '.....fffffffcc.',
  '......ffffccc..',
  '........ccc....',
];

// biome-ignore format: a picture
export const PIECE = [
  '...ggg...',
  '.ggwwggf.',
  '.gwwgggf.',
  'gwggggfff',
  'gggggfffc',
  'ggggfffpc',
  '.fffffpc.',
  '.fffpqcc.',
  '...ccc...',
];

export const POD = [
  '......R......',
  '......6......',
  '...ww77766...',
  '..ww7777765..',
  '..w77CDC765..',
  '7.77CCDCB65.5',
  '7677DDDDD6545',
  '7.77CCDCB54.4',
  '..776BDB554..',
  '..666655543..',
  '...5544433...',
  '...4.....3...',
  '..55.....43..',
];

// biome-ignore format: a picture
export const SHOT = [
  '....R....',
  '.R..R..R.',
  '..RRpRR..',
  '..RqwqR..',
  'RRpwwwpRR',
  '..RqwqR..',
  '..RRpRR..',
  '.R..R..R.',
  '....R....',
];

export const SHARD = [
  '.....w.....',
  '....wqp....',
  '....wqp....',
  '...wqqpo...',
  '...wqqpo...',
  '..wqqqppo..',
  '..wqqpppo..',
  '.wqqppppoo.',
  '.qppooooon.',
  '...........',
  '...........',
];
