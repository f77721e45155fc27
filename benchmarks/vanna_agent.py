"""Vanna 2's agent, run by `benchmarks.rival` in an environment of its own: `vanna_agent.py MODEL_URL PARQUET FOLDER`.

It reads a JSON list of questions from each line of input, and answers with the seconds that the conversation took.
"""

import asyncio
import json
import sys
import time
import uuid

import duckdb
from vanna import Agent, AgentConfig
from vanna.core.registry import ToolRegistry
from vanna.core.system_prompt import DefaultSystemPromptBuilder
from vanna.core.tool import ToolSchema
from vanna.core.user import RequestContext, User, UserResolver
from vanna.integrations.duckdb import DuckDBRunner
from vanna.integrations.local import LocalFileSystem
from vanna.integrations.local.agent_memory import DemoAgentMemory
from vanna.integrations.openai import OpenAILlmService
from vanna.tools import RunSqlTool


class Anyone(UserResolver):
    async def resolve_user(self, request_context: RequestContext) -> User:
        return User(id="analyst")


class PromptWithSchema(DefaultSystemPromptBuilder):
    def __init__(self, parquet: str) -> None:
        super().__init__()
        table = duckdb.read_parquet(parquet)
        self.columns = ", ".join(f"{name} {kind}" for name, kind in zip(table.columns, table.types, strict=True))

    async def build_system_prompt(self, user: User, tools: list[ToolSchema]) -> str:
        return f"{await super().build_system_prompt(user, tools)}\nCREATE TABLE works_cycles ({self.columns})"


async def main(model_url: str, parquet: str, folder: str) -> None:
    tools = ToolRegistry()
    runner = DuckDBRunner(init_sql=f"CREATE VIEW works_cycles AS FROM '{parquet}'")
    tools.register_local_tool(RunSqlTool(runner, LocalFileSystem(folder)), access_groups=[])
    agent = Agent(
        OpenAILlmService("scripted", api_key="none", base_url=model_url),
        tools,
        Anyone(),
        DemoAgentMemory(),
        config=AgentConfig(stream_responses=False),
        system_prompt_builder=PromptWithSchema(parquet),
    )
    for line in sys.stdin:
        conversation, start = str(uuid.uuid4()), time.perf_counter()
        for question in json.loads(line):
            async for _component in agent.send_message(RequestContext(), question, conversation_id=conversation):
                pass
        print(time.perf_counter() - start, flush=True)


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
