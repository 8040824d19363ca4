"""The chart: the organisation, as written in `sayso.yaml`."""

from sayso_core.chart.loading import FaultyChart, load_chart
from sayso_core.chart.resolved import Chart, Seat
from sayso_core.chart.schema import GITHUB, HUMAN, SAYSO, SHARED, WEB

__all__ = ["GITHUB", "HUMAN", "SAYSO", "SHARED", "WEB", "Chart", "FaultyChart", "Seat", "load_chart"]
