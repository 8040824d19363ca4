"""Stands in for an agent program. It does what its prompt calls for, and logs how it was started."""

import json
import os
import re
import subprocess
import sys
import time
from pathlib import Path

from sayso import Client

log, prompt, sayso = Path(sys.argv[1]), sys.stdin.read(), Client()
now = prompt.rpartition("## Now")[2]
started = {"arguments": sys.argv[2:], "env": dict(os.environ), "cwd": os.getcwd(), "prompt": prompt}
if "hang" in now:
    detached = [sys.executable, "-c", "import os, time; os.fork() or time.sleep(600)", str(log)]
    subprocess.run(detached, start_new_session=True, check=True)
with log.open("a") as file:
    print(json.dumps(started), file=file)

if "You owe" in now:
    sayso.inform(re.search(r"ask-\d+", now)[0], wait=30)
    print("Told the channel.")
elif "chose" in now:
    Path("services/queue").write_text(now)
elif "queue" in now:
    options = [{"id": "table", "label": "A table"}, {"id": "broker", "label": "A broker"}]
    inform = {"surface": "web", "channel": "engineering"}
    sayso.ask(
        ask="cto", decision={"question": "Which?", "options": options, "role": "approver", "inform": inform}
    )
    print("I have asked cto.")
elif "hang" in now:
    time.sleep(600)
elif "crash" in now:
    sys.exit("Out of ideas")
for path in re.findall(r"write (\S+)", now):
    Path(path).write_text("Mine\n")
