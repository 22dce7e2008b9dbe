"""A campaign on a Dask cluster."""

import permille
from distributed import Client

if __name__ == "__main__":
    with Client(n_workers=2, threads_per_worker=1, dashboard_address=None) as client:
        answer = permille.run("config/saga.json", executor=client.get_executor(), workers=2)
    print(answer["hits"])
