package main

import (
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
	"text/tabwriter"
)

// print writes a workload's figures, and then its targets.
func (o outcome) print(to io.Writer) error {
	lines := []string{
		fmt.Sprintf(o.workload.title, o.size), "",
		"  server\tconnections\tmessages\tCPU µs/message\tKB/connection\tresident MB\tp50 ms\tp99 ms\tmax ms\terrors\tother load\tclients' load",
	}
	var failures []string
	for _, row := range []struct {
		name string
		result
	}{{"Popline", o.popline}, {"floor", o.floor}, {"centrifuge", o.centrifuge}, {"Popline, a tenth", o.tenth}} {
		if row.connections > 0 {
			lines = append(lines, "  "+row.name+"\t"+strings.Join(row.cells(), "\t"))
		}
		if row.firstError != nil {
			failures = append(failures, fmt.Sprintf("  First error (%s): %v", row.name, row.firstError))
		}
	}
	lines = append(lines, "")
	for _, t := range append(o.workload.targets(o), o.faultless()) {
		lines = append(lines, fmt.Sprintf("  %s\t%s\t%s\t%s", t.name, figure(t.value, 2), t.goal, t.verdict()))
	}
	lines = append(lines, failures...)

	table := tabwriter.NewWriter(to, 0, 0, 2, ' ', 0)
	if _, err := fmt.Fprint(table, strings.Join(lines, "\n"), "\n\n"); err != nil {
		return err
	}
	return table.Flush()
}

func (r result) cells() []string {
	return []string{
		strconv.Itoa(r.connections), strconv.Itoa(r.delivered),
		figure(r.microsPerMessage(), 2), figure(r.kbPerConnection(), 2), figure(r.after.residentBytes/1e6, 0),
		figure(r.latencyMillis(0.5), 1), figure(r.latencyMillis(0.99), 1), figure(r.latencyMillis(1), 1),
		strconv.Itoa(r.errors), figure(r.otherCores(), 2), figure(r.benchCores(), 3),
	}
}

func figure(value float64, decimals int) string {
	if math.IsNaN(value) {
		return "-"
	}
	return strconv.FormatFloat(value, 'f', decimals, 64)
}
