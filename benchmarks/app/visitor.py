"""A visitor without a browser: it speaks Streamlit's WebSocket protocol, and the panel's inside that."""

import json
import time
from typing import Any

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.sync.client import connect

_POLL_SECONDS = 0.12
_PATIENCE_SECONDS = 180


class Visitor:
    def __init__(self, port: int, page: str = "", entry: object = None) -> None:
        """`entry` is the saved game or puzzle to open."""
        address = f"ws://127.0.0.1:{port}/_stcore/stream"
        self._socket = connect(address, max_size=None, proxy=None, open_timeout=_PATIENCE_SECONDS)
        self._page, self._panel, self._sent = page, "", 0
        self.reply: dict[str, Any] = {}
        self._run(None)
        self._run({"hello": {"entry": entry, "link": None, "shelf": []}, "events": []})

    def send(self, do: str, cell: tuple[int, int] | None = None, **arguments: object) -> None:
        """Do one thing on the page, and wait for the page that answers it."""
        self._sent += 1
        self._run({"events": [{"seq": self._sent, "do": do, "cell": cell, "args": arguments}]})

    @property
    def is_waiting(self) -> bool:
        """Whether work beside the page is still to come."""
        return bool(self.reply["working"] or self.reply["view"].get("pending"))

    def poll(self) -> None:
        time.sleep(_POLL_SECONDS)
        self.send("poll")

    def leave(self) -> None:
        self._socket.close()

    def _run(self, message: dict[str, Any] | None) -> None:
        request = BackMsg()
        request.rerun_script.page_name = self._page
        if message:
            widget = request.rerun_script.widget_states.widgets.add(id=self._panel)
            widget.json_value = json.dumps({"message": message | {"epoch": self.reply["epoch"]}})
        self._socket.send(request.SerializeToString())
        while not (answer := self._receive()).HasField("script_finished"):
            if answer.delta.new_element.HasField("bidi_component"):
                panel = answer.delta.new_element.bidi_component
                self._panel, self.reply = panel.id, json.loads(panel.json)["reply"]

    def _receive(self) -> ForwardMsg:
        data = self._socket.recv(_PATIENCE_SECONDS)
        assert isinstance(data, bytes)
        message: ForwardMsg = ForwardMsg.FromString(data)
        return message
