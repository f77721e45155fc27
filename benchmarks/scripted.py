"""A scripted chat model on loopback. It shows cost and retention, and says nothing about accuracy."""

import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

Message = dict[str, Any]


class ScriptedModel(ThreadingHTTPServer):
    """Answers each question that it has been taught with that question's SQL, whatever else the prompt says."""

    daemon_threads = True
    request_queue_size = 256

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.sql_for: dict[str, str] = {}
        self.delay_seconds = 0.0
        self.prompts: list[str] = []  # Of the calls that concern a question, with any tool definitions.
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def reply_to(self, request: Message) -> Message:
        messages = request["messages"]
        asked = next(message["content"] for message in reversed(messages) if message["role"] == "user")
        sql = next((self.sql_for[line] for line in reversed(asked.splitlines()) if line in self.sql_for), None)
        if sql is None:
            return {"content": ""}
        parts = [*(message.get("content") or message["tool_calls"] for message in messages), *request.get("tools", ())]
        self.prompts.append("\n".join(part if isinstance(part, str) else json.dumps(part) for part in parts))
        time.sleep(self.delay_seconds)
        if "tools" not in request:
            return {"content": json.dumps({"sql": sql})}
        if messages[-1]["role"] == "tool":
            return {"content": "Here is the result."}
        call = {"name": "run_sql", "arguments": json.dumps({"sql": sql})}
        return {"content": None, "tool_calls": [{"id": f"call{len(messages)}", "type": "function", "function": call}]}


class _Handler(BaseHTTPRequestHandler):
    server: ScriptedModel
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self) -> None:
        message = self.server.reply_to(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        choice = {"index": 0, "finish_reason": "stop", "message": {"role": "assistant", **message}}
        body = json.dumps({"choices": [choice]}).encode()
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """Quiet."""
