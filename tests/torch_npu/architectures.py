"""Hugging Face's architectures, each as a tiny configuration and a batch for it.

The list was chosen before any of them ran on npuemu. One that fails stays in it, with its cause.
"""

from collections.abc import Callable
from dataclasses import dataclass

import torch

VOCABULARY, TOKENS = 60, 8
IMAGE_TOKEN = VOCABULARY - 1


@dataclass(frozen=True)
class Architecture:
    # A class in transformers.
    model: str
    configuration: dict
    # Makes the inputs. If they have no labels, the loss is made from the model's first output.
    batch: Callable[[], dict]


def tokens(length=TOKENS):
    return torch.randint(3, VOCABULARY - 5, (2, length))


def text():
    """The second row is padded."""
    ids, mask = tokens(), torch.tensor([[1] * TOKENS, [1] * (TOKENS - 3) + [0] * 3])
    return {"input_ids": ids * mask, "attention_mask": mask, "labels": ids.masked_fill(mask == 0, -100)}


def translation():
    return text() | {"labels": tokens(5)}


def pixels(side=32):
    return {"pixel_values": torch.randn(2, 3, side, side)}


def classified_images():
    return pixels() | {"labels": torch.tensor([0, 1])}


def segmented_images():
    return pixels() | {"labels": torch.randint(0, 2, (2, 32, 32))}


def waveforms():
    return {"input_values": torch.randn(2, 200)}


def transcribed_waveforms():
    return waveforms() | {"labels": tokens(4)}


def captioned_images():
    return pixels() | {"input_ids": tokens(), "return_loss": True}


def prompts_with_images(count):
    """Each has this many places for its image's features."""
    ids = torch.cat([tokens(1), torch.full((2, count), IMAGE_TOKEN), tokens(4)], 1)
    return {"input_ids": ids, "labels": ids.masked_fill(ids == IMAGE_TOKEN, -100)}


def qwen_prompts():
    batch = prompts_with_images(4)
    return batch | {
        "pixel_values": torch.randn(32, 3 * 2 * 4 * 4),
        "image_grid_thw": torch.tensor([[1, 4, 4]] * 2),
        "mm_token_type_ids": (batch["input_ids"] == IMAGE_TOKEN).int(),
    }


WORDS = {"vocab_size": VOCABULARY, "pad_token_id": 0, "bos_token_id": 1, "eos_token_id": 2}
LAYERS = {"hidden_size": 32, "intermediate_size": 48, "num_hidden_layers": 2, "num_attention_heads": 4}
ENCODER = WORDS | LAYERS | {"max_position_embeddings": 32}
DECODER = ENCODER | {"num_key_value_heads": 2}
EXPERTS = DECODER | {"num_experts_per_tok": 2, "output_router_logits": True}
T5 = WORDS | {"d_model": 32, "d_kv": 8, "d_ff": 48, "num_layers": 2, "num_heads": 4, "decoder_start_token_id": 0}
BOTH_HALVES = {
    f"{half}_{name}": value
    for half in ("encoder", "decoder")
    for name, value in {"layers": 1, "attention_heads": 4, "ffn_dim": 48}.items()
} | {"d_model": 32}
BART = WORDS | BOTH_HALVES | {"max_position_embeddings": 32, "decoder_start_token_id": 1}
STATE_SPACE = WORDS | {"hidden_size": 16, "num_hidden_layers": 2, "state_size": 4}
VIT = LAYERS | {"image_size": 32, "patch_size": 8}
STAGES = {"hidden_sizes": [8, 16], "depths": [1, 1]}
WAV2VEC = (WORDS | LAYERS) | {
    "conv_dim": [8, 8],
    "conv_kernel": [10, 3],
    "conv_stride": [5, 2],
    "num_conv_pos_embeddings": 8,
    "num_conv_pos_embedding_groups": 2,
    "apply_spec_augment": False,
}

ENCODERS = {
    "bert": Architecture("BertForMaskedLM", ENCODER, text),
    "roberta": Architecture("RobertaForMaskedLM", ENCODER, text),
    "albert": Architecture("AlbertForMaskedLM", ENCODER | {"embedding_size": 16}, text),
    "electra": Architecture("ElectraForMaskedLM", ENCODER | {"embedding_size": 16}, text),
    "deberta-v2": Architecture(
        "DebertaV2ForMaskedLM",
        ENCODER | {"relative_attention": True, "pos_att_type": ["c2p", "p2c"], "position_buckets": 8},
        text,
    ),
    "modernbert": Architecture(
        "ModernBertForMaskedLM", ENCODER | {"cls_token_id": 1, "sep_token_id": 2, "local_attention": 4}, text
    ),
    "mpnet": Architecture("MPNetForMaskedLM", ENCODER, text),
}
DECODERS = {
    "gpt2": Architecture("GPT2LMHeadModel", WORDS | {"n_embd": 32, "n_layer": 2, "n_head": 4}, text),
    "llama": Architecture("LlamaForCausalLM", DECODER, text),
    "mistral": Architecture("MistralForCausalLM", DECODER | {"sliding_window": 4}, text),
    "qwen3": Architecture("Qwen3ForCausalLM", DECODER | {"head_dim": 8}, text),
    "gemma2": Architecture("Gemma2ForCausalLM", DECODER | {"head_dim": 8, "sliding_window": 4}, text),
    "phi3": Architecture("Phi3ForCausalLM", DECODER, text),
    "gpt_neox": Architecture("GPTNeoXForCausalLM", ENCODER, text),
    "opt": Architecture(
        "OPTForCausalLM",
        WORDS | {"hidden_size": 32, "ffn_dim": 48, "num_hidden_layers": 2, "num_attention_heads": 4},
        text,
    ),
    "bloom": Architecture("BloomForCausalLM", WORDS | {"hidden_size": 32, "n_layer": 2, "n_head": 4}, text),
    "falcon": Architecture(
        "FalconForCausalLM", WORDS | {"hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads": 4}, text
    ),
}
MIXTURES_OF_EXPERTS = {
    "mixtral": Architecture("MixtralForCausalLM", EXPERTS | {"num_local_experts": 4}, text),
    "qwen3_moe": Architecture("Qwen3MoeForCausalLM", EXPERTS | {"num_experts": 4, "moe_intermediate_size": 16}, text),
    "olmoe": Architecture("OlmoeForCausalLM", EXPERTS | {"num_experts": 4}, text),
    "gpt_oss": Architecture(
        "GptOssForCausalLM", EXPERTS | {"num_local_experts": 4, "head_dim": 8, "sliding_window": 4}, text
    ),
    "deepseek_v3": Architecture(
        "DeepseekV3ForCausalLM",
        ENCODER
        | {"num_key_value_heads": 4, "q_lora_rank": 16, "kv_lora_rank": 8, "first_k_dense_replace": 1}
        | {"qk_rope_head_dim": 4, "qk_nope_head_dim": 8, "v_head_dim": 8, "moe_intermediate_size": 16}
        | {"n_routed_experts": 4, "n_group": 2, "topk_group": 1, "num_experts_per_tok": 2},
        text,
    ),
    "switch_transformers": Architecture(
        "SwitchTransformersForConditionalGeneration",
        T5
        | {"num_decoder_layers": 2, "num_sparse_encoder_layers": 1, "num_sparse_decoder_layers": 1}
        | {"num_experts": 4, "router_jitter_noise": 0.0},
        translation,
    ),
}
ENCODER_DECODERS = {
    "t5": Architecture("T5ForConditionalGeneration", T5, translation),
    "bart": Architecture("BartForConditionalGeneration", BART, translation),
    "marian": Architecture("MarianMTModel", BART, translation),
    "m2m_100": Architecture("M2M100ForConditionalGeneration", BART, translation),
}
STATE_SPACE_MODELS = {
    "mamba": Architecture("MambaForCausalLM", STATE_SPACE, text),
    "mamba2": Architecture(
        "Mamba2ForCausalLM", STATE_SPACE | {"num_heads": 4, "head_dim": 8, "n_groups": 2, "chunk_size": 4}, text
    ),
    "rwkv": Architecture(
        "RwkvForCausalLM", WORDS | {"hidden_size": 16, "num_hidden_layers": 2, "use_cache": False}, text
    ),
}
VISION = {
    "vit": Architecture("ViTForImageClassification", VIT, classified_images),
    "dinov2": Architecture("Dinov2ForImageClassification", VIT | {"image_size": 48}, classified_images),
    "swin": Architecture(
        "SwinForImageClassification",
        {"image_size": 32, "embed_dim": 8, "depths": [2, 1], "num_heads": [2, 2], "window_size": 4},
        classified_images,
    ),
    "resnet": Architecture("ResNetForImageClassification", STAGES | {"embedding_size": 8}, classified_images),
    "convnext": Architecture("ConvNextForImageClassification", STAGES | {"num_stages": 2}, classified_images),
    "mobilenet_v1": Architecture(
        "MobileNetV1ForImageClassification",
        {"depth_multiplier": 1 / 32},
        lambda: pixels(96) | {"labels": torch.tensor([0, 1])},
    ),
    "poolformer": Architecture(
        "PoolFormerForImageClassification",
        STAGES | {"num_encoder_blocks": 2, "patch_sizes": [7, 3], "strides": [4, 2], "padding": [2, 1]},
        classified_images,
    ),
    "segformer": Architecture(
        "SegformerForSemanticSegmentation",
        STAGES
        | {"num_encoder_blocks": 2, "sr_ratios": [2, 1], "patch_sizes": [7, 3], "strides": [4, 2]}
        | {"num_attention_heads": [1, 2], "mlp_ratios": [2, 2], "decoder_hidden_size": 16},
        segmented_images,
    ),
    "deformable_detr": Architecture(
        "DeformableDetrModel",
        BOTH_HALVES
        | {"num_queries": 5, "num_feature_levels": 2, "encoder_n_points": 2, "decoder_n_points": 2}
        | {"backbone_config": STAGES | {"model_type": "resnet", "embedding_size": 8, "out_indices": [1, 2]}},
        pixels,
    ),
    "videomae": Architecture(
        "VideoMAEForVideoClassification",
        VIT | {"num_frames": 4},
        lambda: {"pixel_values": torch.randn(2, 4, 3, 32, 32), "labels": torch.tensor([0, 1])},
    ),
}
AUDIO = {
    "wav2vec2": Architecture("Wav2Vec2ForCTC", WAV2VEC, transcribed_waveforms),
    "wavlm": Architecture(
        "WavLMForSequenceClassification", WAV2VEC, lambda: waveforms() | {"labels": torch.tensor([0, 1])}
    ),
    "wav2vec2-conformer": Architecture(
        "Wav2Vec2ConformerModel", WAV2VEC | {"conv_depthwise_kernel_size": 5, "max_source_positions": 32}, waveforms
    ),
    "whisper": Architecture(
        "WhisperForConditionalGeneration",
        WORDS
        | BOTH_HALVES
        | {"num_mel_bins": 8, "max_source_positions": 10, "max_target_positions": 16, "decoder_start_token_id": 1},
        lambda: {"input_features": torch.randn(2, 8, 20), "labels": tokens(5)},
    ),
    "audio-spectrogram-transformer": Architecture(
        "ASTForAudioClassification",
        LAYERS | {"patch_size": 4, "frequency_stride": 3, "time_stride": 3, "max_length": 16, "num_mel_bins": 10},
        lambda: {"input_values": torch.randn(2, 16, 10), "labels": torch.tensor([0, 1])},
    ),
}
VISION_AND_LANGUAGE = {
    "clip": Architecture(
        "CLIPModel", {"text_config": ENCODER, "vision_config": VIT, "projection_dim": 16}, captioned_images
    ),
    "siglip": Architecture("SiglipModel", {"text_config": ENCODER, "vision_config": VIT}, captioned_images),
    "llava": Architecture(
        "LlavaForConditionalGeneration",
        {
            "text_config": DECODER | {"model_type": "llama"},
            "vision_config": VIT | {"model_type": "clip_vision_model", "patch_size": 16},
            "image_token_index": IMAGE_TOKEN,
        },
        lambda: pixels() | prompts_with_images(4),
    ),
    "qwen2_vl": Architecture(
        "Qwen2VLForConditionalGeneration",
        {
            "text_config": DECODER | {"rope_parameters": {"rope_type": "default", "mrope_section": [2, 1, 1]}},
            "vision_config": {"depth": 1, "embed_dim": 16, "hidden_size": 32, "num_heads": 2, "patch_size": 4},
            "image_token_id": IMAGE_TOKEN,
        },
        qwen_prompts,
    ),
}

ARCHITECTURES = (
    ENCODERS
    | DECODERS
    | MIXTURES_OF_EXPERTS
    | ENCODER_DECODERS
    | STATE_SPACE_MODELS
    | VISION
    | AUDIO
    | VISION_AND_LANGUAGE
)
