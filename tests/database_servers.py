"""MySQL and Trino from conda-forge, as services that the launcher can start."""

import shutil
import subprocess
from contextlib import suppress
from pathlib import Path

import httpx2

from portal.home import is_root
from portal.launcher.binaries import installed
from portal.launcher.processes import Service
from portal.launcher.servers import is_free

MYSQL_SETTINGS = (
    "--bind-address=127.0.0.1",
    "--mysqlx=off",
    "--skip-log-bin",
    "--performance-schema=off",
    "--innodb-flush-log-at-trx-commit=0",
    "--innodb-doublewrite=off",
    "--innodb-redo-log-capacity=16M",
)


def mysql(folder, port, root_password):
    mysqld = installed("mysql-9", ["mysql-server 9.*"]) / "bin" / "mysqld"
    (setup := folder / "setup.sql").write_text(f"ALTER USER root@localhost IDENTIFIED BY '{root_password}';\n")
    command = [mysqld, "--no-defaults", f"--datadir={folder}/data", *MYSQL_SETTINGS, *["--user=root"] * is_root()]
    subprocess.run([*command, "--initialize-insecure", f"--init-file={setup}"], check=True, capture_output=True)
    return Service("mysql", [*command, f"--port={port}", "--socket=mysql.sock"], is_ready=lambda: not is_free(port))


def trino(folder, port):
    prefix = installed("trino-434", ["trino-server 434.*"])
    home = prefix / "opt/trino-server"
    # It would spend most of its start on loading forty connectors.
    shutil.copytree(home / "plugin/memory", folder / "plugin/memory", copy_function=lambda a, b: Path(b).symlink_to(a))
    (folder / "etc/catalog").mkdir(parents=True)
    (folder / "etc/catalog/memory.properties").write_text("connector.name=memory\n")
    settings = {
        "node.environment": "test",
        "node.bind-ip": "127.0.0.1",
        "node.internal-address": "127.0.0.1",
        "http-server.http.port": port,
        "http-server.log.enabled": "false",
        "discovery.uri": f"http://127.0.0.1:{port}",
    }
    (folder / "etc/config.properties").write_text("".join(f"{name}={value}\n" for name, value in settings.items()))
    java = [prefix / "bin/java", "-Xmx1500m", "-XX:+UseG1GC", "-XX:TieredStopAtLevel=1", "-cp", f"{home}/lib/*"]
    options = ["-Djdk.attach.allowAttachSelf=true", "-Dconfig=etc/config.properties", "io.trino.server.TrinoServer"]

    def is_ready():
        with suppress(httpx2.TransportError):
            return (
                not is_free(port)
                and '"starting":false' in httpx2.get(f"http://127.0.0.1:{port}/v1/info", trust_env=False).text
            )
        return False

    return Service("trino", [*java, *options], is_ready=is_ready, popen_options={"cwd": folder})
