"""Trains a small GPT-2 with Hugging Face's Trainer, on 8 rows a step in all, and saves its weights to a folder."""

import os
import sys

import torch
from transformers import GPT2Config, GPT2LMHeadModel, Trainer, TrainingArguments


def train(folder, **options):
    torch.manual_seed(0)
    no_dropout = {"resid_pdrop": 0, "embd_pdrop": 0, "attn_pdrop": 0}
    model = GPT2LMHeadModel(GPT2Config(vocab_size=50, n_positions=16, n_embd=16, n_layer=1, n_head=2, **no_dropout))
    rows = [{"input_ids": row, "labels": row} for row in torch.randint(50, (8, 12))]
    arguments = TrainingArguments(
        folder,
        per_device_train_batch_size=8 // int(os.environ.get("WORLD_SIZE", "1")),
        max_steps=4,
        optim="sgd",
        learning_rate=0.5,
        save_strategy="no",
        **options,
    )
    trainer = Trainer(model, arguments, train_dataset=rows)
    trainer.train()
    return trainer


if __name__ == "__main__":
    trainer = train(sys.argv[1])
    assert (trainer.args.device.type, torch.distributed.get_backend()) == ("npu", "hccl")
    trainer.save_model()
