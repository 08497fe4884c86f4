"""Finds where the paper shows through a thing."""

import numpy as np

from media.tracing.clues import Clues, P
from media.tracing.light import Pixels, ramp
from media.tracing.masks import box_of, depth, filled, grown, parts, shrunk
from media.tracing.views import View


def holes_in(view: View, clues: Clues, allowed: Pixels) -> Pixels:
    """The middle of each hole: calm, of the paper's colour, with something solid all round."""
    solid = np.maximum(ramp(clues.darkness, 0.15, 0.4), clues.coloured)
    walls = grown(clues.wall > 0.5, 1.5) | (clues.coloured > 0.9) | (clues.darkness > 0.45)
    body = filled(walls)
    inland = depth(body)
    holes = np.zeros_like(allowed)
    for whole in parts(body & ~walls & allowed, least=8):
        left, top, width, height = box_of(whole)
        near = np.s_[max(0, top - 8) : top + height + 8, max(0, left - 8) : left + width + 8]
        cell, darkness = whole[near], clues.darkness[near]
        lit = cell & (darkness <= np.percentile(darkness[cell], 40))
        shade, tint = np.median(darkness[lit]), np.median(clues.tint[near][lit])
        rough = np.median(view.edges.slope[near][lit])
        rim = grown(cell, 4) & ~grown(cell, 2)
        firm = np.maximum(ramp(darkness - max(shade, 0), 0.1, 0.3), clues.coloured[near])[rim].mean()
        thick = np.percentile(inland[near][grown(cell,1) & ~cell], 25)
        ok = (-0.09 if cell.sum()>400 else 0.03) < shade < P('hs',0.3) and tint < 0.035 + 0.1 * max(shade, 0) + 0.12 * np.median(clues.tint[near][grown(cell,8)&~grown(cell,4)]) and firm > P('firm',.6) and thick>5 and rough < 2*clues.grain+.002+ 0.25*np.median(clues.unlike[near][rim]-max(shade,0))/max(3,cell.sum()**.5/2)
        if P('v',0) and cell.sum()>15 and shade<.35 and firm>.55: print('   ',(left,top),cell.sum(),'shade %.2f tint %.3f rough %.4f/%.4f firm %.2f thick %.0f'%(shade,tint,rough,clues.grain,firm,thick),ok)
        if ok:
            holes[near] |= lit
    return holes
