BEGIN IMMEDIATE;

-- One row. `judged_with` and `lists` tell when verdicts and flags have to be made anew.
CREATE TABLE IF NOT EXISTS channel (
    id TEXT PRIMARY KEY, title TEXT, handle TEXT, synced REAL, judged_with TEXT, lists TEXT
);

CREATE TABLE IF NOT EXISTS videos (id TEXT PRIMARY KEY, title TEXT);

CREATE TABLE IF NOT EXISTS comments (
    id TEXT PRIMARY KEY,
    video TEXT NOT NULL,
    thread TEXT NOT NULL,              -- The id of the comment that opened it, which may be this one.
    account TEXT,                      -- The author's channel id.
    author TEXT,
    text TEXT NOT NULL,
    links TEXT,                        -- Parted by spaces.
    likes INTEGER NOT NULL,
    published TEXT,
    seen REAL NOT NULL,                -- When YouTube last listed it.
    public INTEGER NOT NULL DEFAULT 1,
    replies INTEGER,                   -- YouTube's count when they were last fetched in full.
    score REAL,                        -- The model's. Null until the comment is judged.
    verdict BLOB,                      -- The model's, as JSON, if it is spam.
    wording INTEGER,                   -- A hash of the letters, unless they are few.
    sentiment TEXT,
    settled TEXT                       -- The last decision carried out: keep, hold, reject, ban, restore, missing.
);
CREATE INDEX IF NOT EXISTS by_video ON comments (video, published);
CREATE INDEX IF NOT EXISTS by_thread ON comments (thread, published);
CREATE INDEX IF NOT EXISTS by_account ON comments (account);
CREATE INDEX IF NOT EXISTS by_wording ON comments (wording) WHERE wording IS NOT NULL;
CREATE INDEX IF NOT EXISTS by_settled ON comments (settled) WHERE settled IS NOT NULL;

-- Derived from the verdicts, the evidence across videos, the corrections and the lists.
CREATE TABLE IF NOT EXISTS flags (
    id TEXT PRIMARY KEY REFERENCES comments ON DELETE CASCADE,
    score REAL NOT NULL, kind TEXT, reasons BLOB NOT NULL, campaign TEXT
);

-- Decisions that YouTube is not known to have carried out. The stage is chosen, confirmed or sent.
CREATE TABLE IF NOT EXISTS pending (id TEXT PRIMARY KEY REFERENCES comments, action TEXT, stage TEXT);

-- Written before each request to moderate. Without an outcome, it may or may not have been carried out.
CREATE TABLE IF NOT EXISTS requests (
    at TEXT DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')), action TEXT, ids TEXT, outcome TEXT
);

-- Where an unfinished sync goes on. The scope is a video's id, or empty for the whole channel.
CREATE TABLE IF NOT EXISTS bookmarks (scope TEXT PRIMARY KEY, page TEXT, started REAL);

CREATE TABLE IF NOT EXISTS quota (day TEXT PRIMARY KEY, units INTEGER);

PRAGMA user_version = 1;
COMMIT;
