"""In place of the model: a mask is an area of one colour. As a program, it answers on stdout."""

import pickle
import sys

import cv2
import numpy as np


def ask(square, prompts):
    small = cv2.resize(square, None, fx=0.25, fy=0.25, interpolation=cv2.INTER_NEAREST)
    logits = [[np.where(_area(small, prompt), 8, -8)] * 3 for prompt in prompts]
    return np.array(logits, np.float32), np.full((len(prompts), 3), 0.95)


def _area(picture, prompt):
    marks = np.array(prompt)
    places = marks[marks[:, 2] == 1] if 1 in marks[:, 2] else [marks[:2].mean(axis=0)]
    mask = np.zeros(np.add(picture.shape[:2], 2), np.uint8)
    for place in places:
        spot = (place[:2] * len(picture)).astype(int).clip(0, len(picture) - 1)
        flags = 4 | cv2.FLOODFILL_FIXED_RANGE | cv2.FLOODFILL_MASK_ONLY
        cv2.floodFill(picture, mask, spot.tolist(), 0, (40,) * 3, (40,) * 3, flags)
    return mask[1:-1, 1:-1] > 0


if __name__ == "__main__":
    while sys.stdin.buffer.peek(1):
        pickle.dump(ask(*pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
        sys.stdout.buffer.flush()
