/** The courses of the middle trials. `picture.ts` has the key to the pictures. */
// biome-ignore-all format: pictures

import type { Drawing } from '../picture.ts';

/** Only the tips are in reach: three level, then a flight of stairs, then teeth from both sides. */
export const NEEDLEPOINT: Drawing = { region: 1, picture: `
                                                                             ###         ###        ###
                                                                             '#'         '#'         #
                                                                              #           #          #
                                                                              #           #          #
                                                                              #           #          #
                                                                              #           #          #
                                                                              #           #          #
                                                                              #           #          #
                                                         #                    #           #          #
                                                         #                    '           '
                                                  .      #      .  o                                           |
                                                  #      #      #                                              |
                                                  #      #      #                               .              |
   >                                       #      #      #      #      .            .           #         .
                          .   o            #      #      #      #      #            #           #         #
                 .        #        .       #      #      #      #      #            #           #         #
                 #        #        #       #      #      #      #      #            #           #         #
                 #        #        #       #      #      #      #      #            #           #         #
                 #        #        #       #      #      #      #      #            #           #         #
                 #        #        #       #      #      #      #      #            #           #         #
.................#........#........#.......#......#......#......#......#............#...........#.........#.....
################################################################################################################
` };

/** Each can just reaches the next: along the ground, then up in the air. At the end there are none, and skimming must do. */
export const DRY_TANK: Drawing = { region: 1, fuel: 200, canFuel: 150, picture: `

                                                            o

                                                   o
                                                                     o

                                o         o
                      o                                                                                        |
   >                            .                     ..#..                   o                                |
            o     ..#..       .####.               ..########..                           ......               |
               ..#######.. .##########...........################...................##################......
################################################################################################################
################################################################################################################
` };

/** Rocks over a void. Skim their backs, then their bellies, then pass between two at a time. */
export const STEPPING_STONES: Drawing = { region: 3, picture: `

                                                                                            .
                                                    .#.                                    ##.
                                                   .###.                                 .#####
                                                  #######.       .#             .        ######
                                                  ########      .###.          .##       '''           .#
                                                  '#######     ######.        #####.                  .##.
                            ..                      ''#''      #######       #######     ======      #####.
   >                     .#######  o                           '######       ####'''                 ######
              ...        '######'        .                  o    '#''                 o     ...         '''
           .########      '####       .#####.                                   ====     ######                |
           '#######'        #'        '#####'                                ===          ####       ======    |
             #####                     '###'                                               '#'                 |
              '#'                        #                                   ....###        '        ###...
                                                                             '#####'                  ####'
                                                                              '###'                    '#'
                                                                                #                       '






` };
