"""Where each heading of a released manual has gone, if its page no longer has it."""

# By page and old anchor: the old heading, and the page and anchor that hold its content now.
MOVED_SECTIONS: dict[str, dict[str, tuple[str, str, str]]] = {
    "api": {"fuzzing": ("Fuzzing", "testing", "fuzzing")},
    "authoring": {
        "writing-lessons-and-quizzes": ("Writing lessons", "authoring", "writing-lessons-quizzes-and-labs"),
    },
    "credential": {
        "for-instructors": ("For instructors", "issuing-credentials", "approving-and-revoking-credentials"),
        "for-operators": ("For operators", "signing-credentials", "setting-up-the-issuer"),
        "the-format": ("The format", "signing-credentials", "the-format"),
    },
    "grading": {
        "settings": ("Settings", "settings", "grading"),
        "how-it-is-built": ("How it is built", "internals", "grading"),
    },
    "labs": {
        "margins": ("Margins", "testing", "lab-margins"),
        "how-it-is-built": ("How it is built", "internals", "labs"),
    },
    "limits": {"fuzzing": ("Fuzzing", "testing", "fuzzing")},
    "live-runs": {
        "connect-a-model": ("Connect a model", "language-model", "connect-a-model"),
        "visitors-and-proxies": ("Visitors and proxies", "language-model", "visitors-and-proxies"),
    },
    "operating": {
        "settings": ("Settings", "settings", "settings"),
        "trying-it-make-chaos": ("Trying it", "testing", "breaking-a-real-site"),
    },
    "privacy": {
        "for-contributors": ("For contributors", "testing", "tests-that-fail-when-you-add-something")
    },
    "results": {"h3-supported": ("H3", "results", "h3-partly-supported")},
    "sandbox": {
        "using-it": ("Using it", "internals", "the-sandbox"),
        "three-processes": ("Three processes", "sandbox", "four-processes"),
    },
    "speed": {"memory": ("memory", "speed", "idle-and-memory")},
}
