"""`make bench`: what an agent pays to use Sayso. Each command as a whole process, and the tool list."""

import json
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tokenizers import Tokenizer

from sayso import Client
from tests.process import Folder

ROUNDS = 15
COMMANDS = {
    "ask": ["cto", "Which store?", "-o", "PostgreSQL", "-o", "SQLite"],
    "show": ["ask-1"],
    "route": ["web/a"],
    "post": ["engineering", "Hello"],
    **{name: [] for name in ("inbox", "brief", "my-work", "asks", "notes", "finish")},
}


def seconds(command, env):
    began = time.perf_counter()
    subprocess.run(command, env=env, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - began


def main():
    with TemporaryDirectory() as scratch, Folder(Path(scratch)) as folder:
        folder.run("init")
        folder.serve()
        env = folder.env | {"SAYSO_TOKEN": folder.token("backend")}
        for name, arguments in COMMANDS.items():
            ratio = median(
                seconds([folder.program, name, *arguments], env)
                / seconds([sys.executable, "-c", "import httpx"], env)
                for _ in range(ROUNDS)
            )
            print(f"sayso {name:<8} {ratio:.2f}x importing httpx")
        tools = Client(folder.url, env["SAYSO_TOKEN"]).call("GET", "/mcp/tools", {})
    # GPT-2's vocabulary is small, so today's models need fewer tokens than this.
    tokens = (
        Tokenizer.from_pretrained("openai-community/gpt2")
        .compile()
        .encode(json.dumps(tools, separators=(",", ":")))
    )
    print(f"An agent's {len(tools)} tools: {len(tokens.ids):,} tokens")


if __name__ == "__main__":
    main()
