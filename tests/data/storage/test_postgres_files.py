"""What an erasure leaves in PostgreSQL's own files, which the privacy page must tell truly."""

import psycopg

from tests.postgres import running_cluster
from tests.server import Server

NAME = "Quillon Zabriskie"


def folders_holding_the_name(cluster):
    cluster.run("CHECKPOINT")
    data = cluster.folder / "data"
    files = (file for file in data.rglob("*") if file.is_file())
    return {file.relative_to(data).parts[0] for file in files if NAME.encode() in file.read_bytes()}


def test_only_a_new_cluster_is_free_of_an_erased_name(tmp_path):
    with running_cluster() as old, old.database() as url:
        server = Server(tmp_path, database_url=url)
        for name in (NAME, "Ada", "Ben"):
            server.run("chat", "--student", name, input="/lesson leaves\n")
        (id,) = {row["student"] for row in server.export() if row["name"] == NAME}
        said = server.run("erase", "--student", id, "--yes").stdout
        assert "pg_wal" in folders_holding_the_name(old)
        with psycopg.connect(url, autocommit=True) as connection:
            connection.execute("VACUUM FULL")
        assert folders_holding_the_name(old) == {"pg_wal"}
        assert "write-ahead log" in said
        server.run("backup", "school.db")

    with running_cluster() as new, new.database(options="") as url:
        server = Server(tmp_path, database_url=url)
        server.run("restore", "school.db", "--yes")
        assert {row["name"] for row in server.export()} == {"Ada", "Ben"}
        assert folders_holding_the_name(new) == set()
    assert NAME.encode() not in (tmp_path / "school.db").read_bytes()
