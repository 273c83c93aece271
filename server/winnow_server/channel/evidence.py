"""What a whole channel shows and one video cannot: the same account, text or invented word elsewhere.

Repeating oneself or others is never enough, since fans do both. Each rule starts from comments that the
model suspects or the creator has removed, and what it finds is no evidence for another rule.
"""

from sqlite3 import Connection

from winnow_model.reports.page import counted
from winnow_model.schema import Kind, Reason, Verdict
from winnow_server.channel.invented_words import InventedWord
from winnow_server.corrections.reach import WELL_LIKED

FEWEST_LETTERS = 40  # Of a text that people do not write alike by chance.
SUSPECT = 0.2  # The model's score from which the words themselves raise a doubt.
SCORE = 0.75  # A flag from evidence is less sure than the model's, and queues behind those.

# Copies are a real person's words, and children beg for subscribers, so neither is held against others.
_PREPARE = f"""
    DROP TABLE IF EXISTS temp.known;
    CREATE TEMP TABLE known (id TEXT PRIMARY KEY, video, account, wording, kind);
    INSERT INTO known
    SELECT id, video, account, wording, kind FROM flags JOIN comments USING (id)
    WHERE coalesce(kind, '') NOT IN ('copy', 'bait') AND iif(
        settled IS NULL OR settled = 'missing', verdict IS NOT NULL, settled IN ('hold', 'reject', 'ban')
    );
    DROP VIEW IF EXISTS temp.open;
    CREATE TEMP VIEW open AS
    SELECT * FROM comments
    WHERE id NOT IN (SELECT id FROM flags) AND likes < {WELL_LIKED} AND coalesce(account, '') NOT IN (
        SELECT id FROM channel
        UNION SELECT account FROM comments WHERE settled IN ('keep', 'restore') AND account NOT NULL
    );
"""
_SAME_ACCOUNT = """
    WITH spammers AS (
        SELECT account, kind, count(*) AS spam, count(DISTINCT video) AS videos
        FROM known WHERE account NOT NULL GROUP BY account
        HAVING videos >= 2 AND 3 * spam >= 2 * (SELECT count(*) FROM comments WHERE account = known.account)
    )
    SELECT id, kind, videos FROM spammers JOIN open USING (account)
"""
_SAME_AS_SPAM = """
    WITH scripts AS (
        SELECT wording, kind, count(*) AS spam, count(DISTINCT video) AS videos
        FROM known WHERE wording NOT NULL GROUP BY wording
        HAVING videos >= 2 AND 2 * spam >= (SELECT count(*) FROM comments WHERE wording = known.wording)
    )
    SELECT id, kind, videos FROM scripts JOIN open USING (wording)
"""
# The first to write a text may be the person whom the others copy, and regulars share running jokes.
_SHARED_SCRIPT = f"""
    WITH strangers AS (
        SELECT * FROM comments AS this WHERE wording IN (
            SELECT wording FROM comments WHERE wording NOT NULL GROUP BY wording HAVING count(*) >= 4
        ) AND NOT EXISTS (
            SELECT 1 FROM comments WHERE account = this.account AND wording IS NOT this.wording
            AND id NOT IN (SELECT id FROM flags)
        )
    ), scripts AS (
        SELECT wording, min(published) AS first,
            count(DISTINCT account) AS accounts, count(DISTINCT video) AS videos
        FROM strangers GROUP BY wording HAVING accounts >= 4 AND videos >= 3 AND avg(score) >= {SUSPECT}
    )
    SELECT id, accounts, videos FROM scripts JOIN strangers USING (wording)
    WHERE published > first AND id IN (SELECT id FROM open)
"""


def prepare(store: Connection) -> None:
    """`known` is the spam that counts as evidence, and `open` the comments that evidence may flag."""
    for statement in _PREPARE.split(";"):  # `executescript` would end the caller's transaction.
        store.execute(statement)


def verdicts(store: Connection, words: list[InventedWord]) -> dict[str, Verdict]:
    """By id, for the comments that the evidence flags."""
    found: dict[str, Verdict] = {}

    def flag(comment: str, kind: Kind | None, code: str, text: str) -> None:
        verdict = Verdict(id=comment, spam=True, score=SCORE, kind=kind)
        found.setdefault(comment, verdict).reasons.append(Reason(code, text))

    for comment, kind, videos in store.execute(_SAME_ACCOUNT):
        flag(comment, kind, "channel_account", f"The same account posts spam on {videos} of your videos")
    for comment, kind, videos in store.execute(_SAME_AS_SPAM):
        flag(comment, kind, "channel_text", f"The same text is spam on {videos} of your videos")
    for comment, accounts, videos in store.execute(_SHARED_SCRIPT):
        text = f"{accounts} accounts post this same text on {videos} of your videos"
        if comment not in found:  # It would only repeat the reason above.
            flag(comment, "copy", "channel_script", text)
    suspects = {row[0] for row in store.execute("SELECT id FROM open WHERE score >= ?", (SUSPECT,))}
    for word in words:
        text = f"Names “{word.word}”, as does spam from {counted(word.accounts, 'account')} on your videos"
        for comment in suspects.intersection(word.comments):
            flag(comment, word.kind, "channel_word", text)
    return found
