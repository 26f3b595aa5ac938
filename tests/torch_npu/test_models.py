"""Hugging Face's models. Each runs with a few random layers, and in the `large` tests as it was published."""

import peft
import pytest
import torch
import transformers
from support import error, gradient_error, on_npu
from transformers import AutoConfig, AutoModelForCausalLM, AutoModelForImageClassification, AutoModelForMaskedLM

TEXT = {"vocab_size": 99, "bos_token_id": 1, "eos_token_id": 2, "pad_token_id": 0}
LLAMA = {"hidden_size": 32, "intermediate_size": 48, "num_hidden_layers": 2, "num_attention_heads": 4}
# Each architecture's published model, its class, and a small configuration.
MODELS = {
    "llama": ("HuggingFaceTB/SmolLM2-135M-Instruct", AutoModelForCausalLM, {**TEXT, **LLAMA, "num_key_value_heads": 2}),
    "gpt2": ("distilbert/distilgpt2", AutoModelForCausalLM, {**TEXT, "n_embd": 32, "n_layer": 2, "n_head": 4}),
    "distilbert": (
        "distilbert/distilbert-base-uncased",
        AutoModelForMaskedLM,
        {**TEXT, "dim": 32, "hidden_dim": 48, "n_layers": 2, "n_heads": 4},
    ),
    "resnet": (
        "microsoft/resnet-50",
        AutoModelForImageClassification,
        {"embedding_size": 8, "hidden_sizes": [16, 32], "depths": [1, 1]},
    ),
}
SENTENCES = ["The capital of France is Paris, and the capital of Italy", "Water boils at"]

sizes = pytest.mark.parametrize("size", ["small", pytest.param("large", marks=pytest.mark.large)])


def load(architecture, size):
    """The model in float32, and a batch for it. The second row of a batch of text is padded."""
    torch.manual_seed(0)
    name, kind, small = MODELS[architecture]
    if size == "small":
        model = kind.from_config(AutoConfig.for_model(architecture, **small))
    else:
        model = kind.from_pretrained(name, dtype=torch.float32)
    if architecture == "resnet":
        return model.eval(), {"pixel_values": torch.randn(2, 3, 96, 96)}
    if size == "small":
        mask = torch.tensor([[1] * 8, [0] * 3 + [1] * 5])
        return model.eval(), {"input_ids": torch.randint(3, 99, (2, 8)), "attention_mask": mask}
    tokenizer = transformers.AutoTokenizer.from_pretrained(name, padding_side="left")
    tokenizer.pad_token = tokenizer.pad_token or tokenizer.eos_token
    return model.eval(), dict(tokenizer(SENTENCES, padding=True, return_tensors="pt", return_token_type_ids=False))


def to_npu(batch):
    return {name: tensor.npu() for name, tensor in batch.items()}


@sizes
@pytest.mark.parametrize("architecture", ["llama", "gpt2"])
def test_generation(architecture, size):
    reference, batch = load(architecture, size)
    model, length = on_npu(reference), {"min_new_tokens": 12, "max_new_tokens": 12, "pad_token_id": 0}
    for rows in (slice(1), slice(2)):  # with no padding, attention takes another path
        prompt = {name: tensor[rows] for name, tensor in batch.items()}
        greedy = model.generate(**to_npu(prompt), do_sample=False, **length)
        assert greedy.tolist() == reference.generate(**prompt, do_sample=False, **length).tolist()

    def sample(seed):
        torch.manual_seed(seed)
        return model.generate(**to_npu(batch), do_sample=True, temperature=1.2, top_k=50, top_p=0.9, **length).tolist()

    assert sample(1) == sample(1) != sample(2)
    expected = reference(**batch).logits[:, -1]
    for half in (torch.float16, torch.bfloat16):
        model = on_npu(reference).to(half)
        assert error(model(**to_npu(batch)).logits[:, -1], expected) < 25 * torch.finfo(half).eps
        assert model.generate(**to_npu(batch), do_sample=False, **length).shape == greedy.shape


@sizes
@pytest.mark.parametrize("architecture", MODELS)
def test_outputs_loss_and_gradients(architecture, size):
    reference, batch = load(architecture, size)
    model = on_npu(reference)
    if architecture == "resnet":
        kept, batch["labels"] = slice(None), torch.tensor([0, 1])
    else:
        kept = batch["attention_mask"].bool()
        batch["labels"] = batch["input_ids"].masked_fill(~(kept & kept.roll(1, 1)), -100)
    with torch.no_grad():
        assert error(model(**to_npu(batch)).logits.cpu()[kept], reference(**batch).logits[kept]) < 2e-5
    # Dropout would differ between the two, so only batch norm is put in training mode.
    found, expected = (
        side.train(architecture == "resnet")(**inputs).loss
        for side, inputs in [(model, to_npu(batch)), (reference, batch)]
    )
    found.backward()
    expected.backward()
    assert error(found, expected) < 2e-5
    # In ResNet-50, float32 is this far from float64 on the CPU too.
    assert gradient_error(model, reference) < (3e-2 if (architecture, size) == ("resnet", "large") else 1e-4)


@sizes
@pytest.mark.parametrize("architecture", ["llama", "gpt2"])
def test_a_lora_fine_tune_lowers_its_loss_saves_and_resumes(architecture, size, tmp_path):
    def fine_tune(folder, checkpoint=None):
        model, batch = load(architecture, size)
        tokens = batch["input_ids"][0]
        lora = peft.LoraConfig(
            r=4, lora_alpha=16, lora_dropout=0.05, target_modules="all-linear", task_type="CAUSAL_LM"
        )
        arguments = transformers.TrainingArguments(
            tmp_path / folder,
            max_steps=8,
            save_steps=4,
            logging_steps=1,
            learning_rate=2e-3,
            per_device_train_batch_size=2,
            bf16=True,
            disable_tqdm=True,
        )
        rows = [{"input_ids": tokens, "labels": tokens}] * 16
        trainer = transformers.Trainer(peft.get_peft_model(model, lora), arguments, train_dataset=rows)
        trainer.train(checkpoint)
        assert trainer.model.device.type == "npu"
        return [entry["loss"] for entry in trainer.state.log_history if "loss" in entry]

    losses = fine_tune("whole")
    assert losses[-1] < losses[0] - 0.02
    assert fine_tune("resumed", str(tmp_path / "whole/checkpoint-4")) == pytest.approx(losses, rel=1e-5)
