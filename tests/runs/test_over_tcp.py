"""`voyager learn --server` against `voyager world`, as a non-operator, over a slow and unreliable link."""

import asyncio
import threading
import time

import pytest

from tests.command_line import read_until, start_voyager, voyager, voyager_json

ONE_WAY_SECONDS = 0.05


class SlowLink:
    """A proxy on loopback that adds 100 ms to each round trip."""

    def __init__(self, target):
        self.target = target
        self.writers = []
        self.loop = asyncio.new_event_loop()
        server = self.loop.run_until_complete(asyncio.start_server(self.connect, "127.0.0.1", 0))
        self.port = server.sockets[0].getsockname()[1]
        threading.Thread(target=self.loop.run_forever, daemon=True).start()

    async def connect(self, client_reader, client_writer):
        server_reader, server_writer = await asyncio.open_connection("127.0.0.1", self.target)
        self.writers += [client_writer, server_writer]
        pipes = self.carry(client_reader, server_writer), self.carry(server_reader, client_writer)
        await asyncio.gather(*pipes, return_exceptions=True)

    async def carry(self, reader, writer):
        try:
            while data := await reader.read(65536):
                self.loop.call_later(ONE_WAY_SECONDS, writer.write, data)
        finally:
            self.loop.call_later(ONE_WAY_SECONDS, writer.close)

    def drop(self):
        for writer in list(self.writers):
            self.loop.call_soon_threadsafe(writer.transport.abort)


@pytest.fixture
def served():
    with start_voyager("world", "--port", 0, "--seed", 4) as world:
        yield world, int(read_until(world, "listening").rpartition(":")[2])


def test_a_program_runs_on_a_served_world_and_gifts_need_an_operator(served, tmp_path):
    world, port = served
    program = tmp_path / "hello.js"
    program.write_text('bot.chat("hello")', encoding="utf-8")
    command = ("exec", program, "--server", f"127.0.0.1:{port}", "--give", "coal=2")
    assert "operator" in voyager(*command).stderr
    world.stdin.write("op bot\n")
    world.stdin.flush()
    read_until(world, "operator")
    result = voyager_json(*command)
    assert (result["chat"], result["inventory"]) == (["hello"], {"coal": 2})


@pytest.mark.slow
def test_the_planner_reaches_iron_through_delay_and_a_dropped_connection(served, tmp_path):
    link = SlowLink(served[1])
    with start_voyager(
        "learn", "--server", f"127.0.0.1:{link.port}", "--iterations", 40, "--ckpt", tmp_path / "run"
    ) as run:
        read_until(run, "first wooden tool")
        time.sleep(8)
        connections = len(link.writers)
        link.drop()
        read_until(run, "first iron tool")
    report = voyager_json("report", tmp_path / "run")
    assert len(link.writers) > connections
    assert report["milestones"]["iron_tool"] <= 40
    assert report["assists"] == ["see_through_walls"]
