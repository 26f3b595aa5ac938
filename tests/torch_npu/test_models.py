"""Hugging Face's models. Each runs with a few random layers, and in the `large` tests as it was published."""

import copy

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


def next_token_loss(logits, labels, **_):
    """The causal models' own is in float32 even for float64 logits, and over a vocabulary the CPU's is 3e-5 out."""
    return torch.nn.functional.cross_entropy(logits[:, :-1].flatten(0, 1), labels[:, 1:].flatten())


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
    exact = copy.deepcopy(reference).double()
    if MODELS[architecture][1] is AutoModelForCausalLM:
        exact.loss_function = next_token_loss
    wide = {name: tensor.double() if tensor.is_floating_point() else tensor for name, tensor in batch.items()}
    # Dropout would differ between them, so only batch norm is put in training mode.
    sides = (model, to_npu(batch)), (reference, batch), (exact, wide)
    losses = [side.train(architecture == "resnet")(**inputs).loss for side, inputs in sides]
    for loss in losses:
        loss.backward()
    assert error(losses[0], losses[1]) < 2e-5
    # A deep model magnifies rounding, so the bound is the CPU's own distance from float64.
    ours, the_cpus = gradient_error(model, exact), gradient_error(reference, exact)
    print(f"loss {error(losses[0], losses[1]):.1e}; gradients {ours:.1e}, and the CPU's {the_cpus:.1e}")
    assert ours < max(5 * the_cpus, 1e-5)


@pytest.mark.parametrize("architecture", ["gpt2", "distilbert"])
def test_training_with_dropout_repeats_from_a_seed(architecture):
    reference, batch = load(architecture, "small")

    def gradients(seed):
        model = on_npu(reference).train()
        torch.manual_seed(seed)
        model(**to_npu(batch), labels=batch["input_ids"].npu()).loss.backward()
        return model.get_input_embeddings().weight.grad.cpu()

    reference(**batch, labels=batch["input_ids"]).loss.backward()
    expected, reference_gradient = gradients(1), reference.get_input_embeddings().weight.grad
    assert torch.equal(gradients(1), expected)
    assert not torch.equal(gradients(2), expected)
    assert torch.cosine_similarity(expected.flatten(), reference_gradient.flatten(), 0) > 0.8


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
