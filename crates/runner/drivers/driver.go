// Runs a Go solution for the judge; the protocol is in src/session/wire.rs.
//
// This shares a package with the solution, hence the prefix on every name.
package main

import (
	judgeBufio "bufio"
	judgeFmt "fmt"
	judgeOS "os"
	judgeDebug "runtime/debug"
	judgeStrings "strings"
)

// An endless recursion should overflow the stack before it meets the memory limit.
func init() { judgeDebug.SetMaxStack(128 << 20) }

// judgeServe answers cases until there are no more. A row of pieces is the only word of a.
func judgeServe(solve func(a, b []string) interface{}) {
	cases := judgeBufio.NewReaderSize(judgeOpen("JUDGE_CASES", judgeOS.O_RDONLY), 1<<16)
	replies := judgeOpen("JUDGE_REPLIES", judgeOS.O_WRONLY)
	for reply := "r\x00"; ; {
		if _, err := replies.WriteString(reply); err != nil {
			return
		}
		a, b := judgeWords(cases), judgeWords(cases)
		switch result := solve(a, b); result {
		case true, 1:
			reply = "1"
		case false, 0:
			reply = "0"
		default:
			reply = judgeFmt.Sprintf("van integer\n%v\x00", result)
		}
	}
}

func judgeOpen(variable string, mode int) *judgeOS.File {
	file, err := judgeOS.OpenFile(judgeOS.Getenv(variable), mode, 0)
	if err != nil {
		panic(err)
	}
	// Asking for the descriptor makes it blocking, which spares each case the runtime's poller.
	file.Fd()
	return file
}

func judgeWords(cases *judgeBufio.Reader) []string {
	line, err := cases.ReadString('\n')
	if err != nil {
		judgeOS.Exit(0)
	}
	return judgeStrings.Split(judgeStrings.TrimSuffix(line, "\n"), " ")
}
