// Runs a Go solution for the judge; the protocol is in runner/src/instance/wire.rs.
//
// This shares a package with the solution, hence the prefix on every name.
package main

import (
	judgeBufio "bufio"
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
	for reply := []byte("r"); ; {
		if _, err := replies.Write(append(reply, 0)); err != nil {
			return
		}
		line, err := cases.ReadString('\n')
		if err != nil {
			return
		}
		reply = judgeAnswer(judgeReflect.ValueOf(fresh()), line)
	}
}

func judgeAnswer(solve judgeReflect.Value, line string) []byte {
	json := judgeJSON{line[1:]}
	arguments := make([]judgeReflect.Value, solve.Type().NumIn())
	for i := range arguments {
		arguments[i] = judgeReflect.New(solve.Type().In(i)).Elem()
		if start := json.rest; !json.read(arguments[i]) {
			return judgeFmt.Appendf(nil, "ethe type of argument %d cannot hold the start of %.200s", i+1, start)
		}
	}
	return judgeWrite([]byte("a"), solve.Call(arguments)[0])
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

// judgeJSON is what is left of a case's line, which src/instance/arguments.rs describes.
type judgeJSON struct{ rest string }

// read stores the next value in a place, and says whether the place can hold it.
func (json *judgeJSON) read(place judgeReflect.Value) bool {
	if place.Kind() == judgeReflect.Interface {
		value := judgeReflect.New(json.usualType()).Elem()
		fits := json.read(value)
		place.Set(value)
		return fits
	}
	if json.rest[0] == '[' {
		return json.readList(place)
	}
	end := 0
	for json.rest[end] != ',' && json.rest[end] != ']' {
		end++
	}
	word := json.rest[:end]
	json.movePast(end)
	switch place.Kind() {
	case judgeReflect.String:
		text, err := judgeStrconv.Unquote(word)
		place.SetString(text)
		return err == nil
	case judgeReflect.Bool:
		place.SetBool(word == "true")
		return true
	}
	integer, err := judgeStrconv.ParseInt(word, 10, 64)
	if place.CanInt() {
		place.SetInt(integer)
	} else if place.CanUint() {
		place.SetUint(uint64(integer))
	}
	return err == nil
}

func (json *judgeJSON) readList(place judgeReflect.Value) bool {
	length := json.length()
	if place.Kind() == judgeReflect.Slice {
		place.Set(judgeReflect.MakeSlice(place.Type(), length, length))
	} else if place.Kind() != judgeReflect.Array || place.Len() != length {
		return false
	}
	json.rest = json.rest[1:]
	for i := 0; i < length; i++ {
		if !json.read(place.Index(i)) {
			return false
		}
	}
	json.movePast(1)
	return true
}

// length is that of the list that comes next.
func (json *judgeJSON) length() int {
	if json.rest[1] == ']' {
		return 0
	}
	length := 1
	for at, depth := 1, 1; depth > 0; at++ {
		switch sign := json.rest[at]; {
		case sign == '[':
			depth++
		case sign == ']':
			depth--
		case sign == ',' && depth == 1:
			length++
		}
	}
	return length
}

// usualType is the type that the next value has where any will do.
func (json *judgeJSON) usualType() judgeReflect.Type {
	switch json.rest[0] {
	case '[':
		return judgeReflect.TypeOf([]interface{}{})
	case '"':
		return judgeReflect.TypeOf("")
	case 't', 'f':
		return judgeReflect.TypeOf(false)
	}
	return judgeReflect.TypeOf(0)
}

func (json *judgeJSON) movePast(end int) {
	json.rest = judgeStrings.TrimPrefix(json.rest[end:], ",")
}

func judgeWrite(json []byte, value judgeReflect.Value) []byte {
	switch kind := value.Kind(); {
	case kind == judgeReflect.Interface:
		return judgeWrite(json, value.Elem())
	case kind == judgeReflect.Bool:
		return judgeStrconv.AppendBool(json, value.Bool())
	case value.CanInt():
		return judgeStrconv.AppendInt(json, value.Int(), 10)
	case value.CanUint():
		return judgeStrconv.AppendUint(json, value.Uint(), 10)
	case kind == judgeReflect.String:
		json = append(json, '"')
		for _, letter := range []byte(value.String()) {
			if letter < ' ' || letter == '"' || letter == '\\' {
				json = judgeFmt.Appendf(json, `\u%04x`, letter)
			} else {
				json = append(json, letter)
			}
		}
		return append(json, '"')
	case kind == judgeReflect.Slice || kind == judgeReflect.Array:
		json = append(json, '[')
		for i := 0; i < value.Len(); i++ {
			if i > 0 {
				json = append(json, ',')
			}
			json = judgeWrite(json, value.Index(i))
		}
		return append(json, ']')
	default:
		// This is no JSON, so it cannot pass for an answer.
		return judgeFmt.Appendf(json, "a value of kind %v", kind)
	}
}
