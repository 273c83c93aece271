"""Run the speed benchmarks one after another: all of them, or those named."""

import subprocess
import sys
from pathlib import Path

SHARED = Path("../shared")
BENCHMARKS: dict[str, list[list[str | Path]]] = {
    "comments": [[SHARED / "data"]],
    "reviews": [[SHARED / "data"]],
    "idle": [[SHARED / "data"]],
    "youtube_page": [[]],
    "review_pages": [[SHARED / "pages/reviews"], [SHARED / "pages/reviews", "--badges"]],
    "scan": [[SHARED / "data/spam"]],
    "channel_sync": [[SHARED / "data/spam"]],
}

names = sys.argv[1:] or list(BENCHMARKS)
if not set(names) <= set(BENCHMARKS):
    sys.exit(f"The benchmarks are: {', '.join(BENCHMARKS)}.")
if not SHARED.is_dir():
    sys.exit(f"The benchmarks read their comments, reviews and pages from {SHARED}, which is not there.")
for name in names:
    print(f"\n== {name}", flush=True)
    for arguments in BENCHMARKS[name]:
        subprocess.run([sys.executable, Path(__file__).with_name(f"{name}.py"), *arguments], check=True)
