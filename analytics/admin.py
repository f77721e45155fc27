"""Django finds the admin classes of this app's packages through these imports."""

import analytics.conversation.admin
import analytics.curation.admin
import analytics.sources.admin  # noqa: F401
