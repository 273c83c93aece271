"""A creator's own comments: fetched through YouTube's Data API, judged, queued and moderated."""
