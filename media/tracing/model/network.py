"""SAM 2.1 itself. Only the model's own process imports this, and torch with it."""

import hashlib
from collections import OrderedDict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from transformers import Sam2Config, Sam2Model

from media.tracing.light import Pixels
from media.tracing.model.prompts import Prompt

_MEAN = np.array([0.485, 0.456, 0.406], np.float32)
_SPREAD = np.array([0.229, 0.224, 0.225], np.float32)
#: An encoding takes 16 bytes for each pixel shown, so these are about 200 MB.
_MOST_PIXELS_KEPT = 12_000_000


class Network:
    def __init__(self, folder: Path) -> None:
        # The default configuration is the tiny model's. The file also has parts for video.
        self._model: Any
        self._model, loading = Sam2Model.from_pretrained(
            folder, config=Sam2Config(), local_files_only=True, output_loading_info=True
        )
        if loading["missing_keys"]:
            raise ValueError(f"The weights lack {min(loading['missing_keys'])}.")
        self._encodings: OrderedDict[tuple[int, bytes], list[Any]] = OrderedDict()

    def ask(self, square: Pixels, prompts: Sequence[Prompt]) -> tuple[Pixels, Pixels]:
        side = len(square)
        # The weights serve any size, but the library keeps the one that they were trained at.
        self._model.backbone_feature_sizes = [[side // step] * 2 for step in (4, 8, 16)]
        self._model.prompt_encoder.input_image_size = side
        self._model.prompt_encoder.image_embedding_size = (side // 16, side // 16)
        with torch.inference_mode():
            encoding = self._encoding(square)
            places = self._model.get_image_wide_positional_embeddings()
            answers = [self._decoded(encoding, places, prompt, side) for prompt in prompts]
        logits, confidences = zip(*answers, strict=True)
        return np.stack(logits), np.stack(confidences)

    def _encoding(self, square: Pixels) -> list[Any]:
        key = (len(square) ** 2, hashlib.sha256(square.tobytes()).digest())
        if key not in self._encodings:
            pixels = (square.astype(np.float32) / 255 - _MEAN) / _SPREAD
            batch = torch.from_numpy(pixels).permute(2, 0, 1)[None]
            self._encodings[key] = self._model.get_image_embeddings(batch)
        self._encodings.move_to_end(key)
        while sum(pixels for pixels, _ in self._encodings) > _MOST_PIXELS_KEPT:
            self._encodings.popitem(last=False)
        return self._encodings[key]

    def _decoded(
        self, encoding: list[Any], places: Any, prompt: Prompt, side: int
    ) -> tuple[Pixels, Pixels]:
        marks = torch.tensor([[prompt]], dtype=torch.float32)
        sparse, dense = self._model.prompt_encoder(
            marks[..., :2] * side - 0.5, marks[..., 2].int(), None, None
        )
        masks, confidences, *_ = self._model.mask_decoder(
            image_embeddings=encoding[-1],
            image_positional_embeddings=places,
            sparse_prompt_embeddings=sparse,
            dense_prompt_embeddings=dense,
            multimask_output=True,
            high_resolution_features=encoding[:-1],
        )
        return masks[0, 0].numpy(), confidences[0, 0].numpy()
