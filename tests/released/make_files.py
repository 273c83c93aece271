"""Write files/ with the released code: python tests/released/make_files.py CHECKOUT_OF_bd1f2fe

The files stand for what users have stored. When a test of them fails, mend the code: never make them again
with a later commit. It needs Node.js, and the gensim and keras extras.
"""

import json
import os
import shutil
import subprocess
import sys
import tomllib
from itertools import cycle, product
from pathlib import Path
from tempfile import TemporaryDirectory

HERE = Path(__file__).resolve().parent
FILES = HERE / "files"
RELEASE = "bd1f2fe"
ROWS = tomllib.loads((HERE / "rows.toml").read_text("utf-8"))
CLASSIC_OPTIONS = {
    "forest": "--trees 8 --ngrams 2 --stop-words",
    "logistic": "--lemmatise --binary --no-tf-idf --no-drop-punctuation",
    "keras-logistic": "--hidden 4 --remove-plurals",
    "word2vec-knn": "--dimensions 8 --neighbours 5",
}
MODELS = {
    "default": "",
    **{recipe: f"--recipe {recipe} {options}" for recipe, options in CLASSIC_OPTIONS.items()},
    "doc2vec-knn": "--recipe word2vec-knn --doc2vec --dimensions 8 --neighbours 5",
}
EXPORT_SETTINGS = """
const stored = {};
const local = { get: async () => stored, set: async (changes) => Object.assign(stored, changes) };
globalThis.chrome = { storage: { local } };
globalThis.document = { createElement: () => ({ setAttribute() {}, append() {}, click() {} }) };
URL.createObjectURL = (blob) => blob.text().then(console.log);
const { saveSettings, setListEntry } = await import("./extension/common/settings.js");
await saveSettings({ enabled: false, mode: "collapse", sensitivity: "high", token: "secret" });
await setListEntry("authors", "@Žofie", "allow");
await setListEntry("authors", "@coin_oracle", "block");
await setListEntry("phrases", "Re: your PRIZE", "block");
await setListEntry("sites", "shop.example", "off");
await setListEntry("reviewSites", "kettles.example", "always");
await (await import("./extension/options/backup.js")).exportSettings();
"""


def training_comments():
    """Sections in which threads, names, copies and likes all bear on the label."""
    ham, spam, names, lures = (cycle(ROWS["train"][key]) for key in ("ham", "spam", "names", "lures"))
    for video in range(12):
        liked = next(ham)
        section = [
            {"author": next(names), "text": liked, "likes": 300, "label": "ham"},
            {"author": next(names), "text": next(ham), "parent_id": f"{video}-0", "label": "ham"},
            {"author": "@KiInAndWheel", "text": next(spam), "parent_id": f"{video}-0", "label": "spam"},
            {"author": next(lures), "text": liked, "likes": 0, "label": "spam"},
            {"author": next(lures), "text": next(spam), "label": "spam"},
            {"author": next(names), "text": next(spam), "parent_id": f"{video}-4", "label": "spam"},
            *({"author": next(names), "text": next(ham), "likes": 2, "label": "ham"} for _ in range(3)),
        ]
        for number, row in enumerate(section):
            yield {"id": f"{video}-{number}", "video": f"v{video}", "creator": "@KilnAndWheel", **row}


def training_reviews():
    for label, remarks in ROWS["train"]["remarks"].items():
        for thing, remark in product(ROWS["train"]["things"], remarks):
            yield {"text": f"The {thing} {remark}", "label": label}


def write_json(name, value):
    (FILES / name).write_text(json.dumps(value, ensure_ascii=False, indent=1) + "\n", "utf-8")


def make_models(scratch):
    from winnow_server.app import create_app
    from winnow_server.cli import main

    answers = {}
    for task, rows, route in (
        ("spam", training_comments(), "comments"),
        ("sentiment", training_reviews(), "reviews"),
    ):
        labelled = scratch / f"{task}.jsonl"
        labelled.write_text("".join(f"{json.dumps(row)}\n" for row in rows))
        for name, options in MODELS.items():
            model = scratch / f"{task}-{name}.joblib"
            main(["train", task, str(labelled), "-o", str(model), *options.split()], standalone_mode=False)
            client = create_app(**{f"{task}_model": model}).test_client()
            answers[model.name] = client.post(f"/v1/{route}", json=ROWS[route]).json["results"]
            shutil.copy(model, FILES)
    write_json("results.json", answers)


def make_corrections():
    from winnow_server.app import create_app
    from winnow_server.cli import main

    client = create_app().test_client()
    for correction in ROWS["corrections"]:
        assert client.post("/v1/feedback", json=correction).status_code == 200
    main(["corrections", "export", "-o", str(FILES / "corrections.jsonl")], standalone_mode=False)
    shutil.copy(Path(os.environ["WINNOW_HOME"]) / "corrections.sqlite3", FILES)


def make_settings(checkout):
    exported = subprocess.check_output(["node", "--input-type=module", "-e", EXPORT_SETTINGS], cwd=checkout)
    (FILES / "winnow-settings.json").write_bytes(exported)


if __name__ == "__main__":
    checkout = Path(sys.argv[1]).resolve()
    if not subprocess.check_output(["git", "rev-parse", "HEAD"], cwd=checkout, text=True).startswith(RELEASE):
        sys.exit(f"{checkout} is not at {RELEASE}.")
    sys.path[:0] = [str(checkout / "model"), str(checkout / "server")]
    with TemporaryDirectory() as scratch:
        os.environ["WINNOW_HOME"] = scratch
        make_settings(checkout)
        make_models(Path(scratch))
        make_corrections()
