// Runs a Go solution for the judge; the protocol is in src/instance/wire.rs.
//
// This shares a package with the solution, hence the prefix on every name.
package main

import (
	judgeBufio "bufio"
	judgeHex "encoding/hex"
	judgeFmt "fmt"
	judgeOS "os"
	judgeReflect "reflect"
	judgeDebug "runtime/debug"
	judgeStrconv "strconv"
	judgeStrings "strings"
)

// An endless recursion should overflow the stack before it meets the memory limit.
func init() { judgeDebug.SetMaxStack(128 << 20) }

// judgeServe answers cases until there are no more, each with the function that fresh gives.
func judgeServe(fresh func() interface{}) {
	cases := judgeBufio.NewReaderSize(judgeOpen("JUDGE_CASES", judgeOS.O_RDONLY), 1<<16)
	replies := judgeOpen("JUDGE_REPLIES", judgeOS.O_WRONLY)
	for reply := "r"; ; {
		if _, err := replies.WriteString(reply + "\x00"); err != nil {
			return
		}
		solve := judgeReflect.ValueOf(fresh())
		arguments := make([]judgeReflect.Value, solve.Type().NumIn())
		for i := range arguments {
			arguments[i] = judgeRead(cases, solve.Type().In(i))
		}
		switch result := solve.Call(arguments)[0].Interface().(type) {
		case string:
			reply = "s" + judgeStrings.ReplaceAll(result, "\x00", `\0`)
		case bool:
			if reply = "b0"; result {
				reply = "b1"
			}
		default:
			reply = judgeFmt.Sprint("i", result)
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

func judgeRead(cases *judgeBufio.Reader, declared judgeReflect.Type) judgeReflect.Value {
	line, err := cases.ReadString('\n')
	if err != nil {
		judgeOS.Exit(0)
	}
	items := judgeStrings.Split(line, " ")
	if declared.Kind() != judgeReflect.Slice {
		return judgeSet(judgeReflect.New(declared).Elem(), items[0])
	}
	list := judgeReflect.MakeSlice(declared, len(items)-1, len(items)-1)
	for i := 0; i < list.Len(); i++ {
		judgeSet(list.Index(i), items[i])
	}
	return list
}

func judgeSet(place judgeReflect.Value, item string) judgeReflect.Value {
	if place.Kind() == judgeReflect.String {
		parts := judgeStrings.Split(item, "%")
		for i, part := range parts[1:] {
			escaped, _ := judgeHex.DecodeString(part[:2])
			parts[i+1] = string(escaped) + part[2:]
		}
		place.SetString(judgeStrings.Join(parts, ""))
	} else if integer, _ := judgeStrconv.ParseInt(item, 10, 64); place.CanInt() {
		place.SetInt(integer)
	} else {
		place.SetUint(uint64(integer))
	}
	return place
}
