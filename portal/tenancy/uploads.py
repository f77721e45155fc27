from typing import Any

from django.core.files.uploadhandler import FileUploadHandler, SkipFile

from portal.tenancy.models import Role


class UploadGate(FileUploadHandler):
    """Drops the files of anyone who may not upload.

    Django writes a form's files to disk before any view can refuse them, even for the login page.
    """

    def new_file(self, *args: Any, **options: Any) -> None:
        member = getattr(self.request, "member", None)
        if member is None or not member.has_role(Role.ANALYST):
            raise SkipFile

    def receive_data_chunk(self, raw_data: bytes, start: int) -> bytes:
        return raw_data

    def file_complete(self, file_size: int) -> None:
        """The handlers after this one make the file."""
