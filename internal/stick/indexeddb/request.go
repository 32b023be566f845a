//go:build js

package indexeddb

import (
	"errors"
	"syscall/js"
)

// callback makes f callable from JavaScript.
func callback(f func(arguments []js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		f(arguments)
		return nil
	})
}

// handle makes f a handler of target, such as "onsuccess", until stop is called.
func handle(target js.Value, handler string, f func()) (stop func()) {
	fn := callback(func([]js.Value) { f() })
	target.Set(handler, fn)
	return func() {
		target.Set(handler, js.Null())
		fn.Release()
	}
}

// whenDone calls done once a request or a transaction calls one of two handlers.
func whenDone(target js.Value, success, failure string, done func(error)) {
	var stopSuccess, stopFailure func()
	end := func(err error) {
		stopSuccess()
		stopFailure()
		done(err)
	}
	stopSuccess = handle(target, success, func() { end(nil) })
	stopFailure = handle(target, failure, func() { end(errorOf(target.Get("error"))) })
}

// await waits until a request or a transaction calls one of two handlers.
func await(target js.Value, success, failure string) error {
	done := make(chan error, 1)
	whenDone(target, success, failure, func(err error) { done <- err })
	return <-done
}

// factory returns the browser's IndexedDB.
func factory() (f js.Value, err error) {
	// Get would crash where reading the property throws, as in a sandboxed frame.
	err = try(func() { f = js.Global().Get("Reflect").Call("get", js.Global(), "indexedDB") })
	if err == nil && !f.Truthy() {
		err = errors.New("the browser has no IndexedDB")
	}
	return f, err
}

// openDatabase connects to a database, and makes it with those stores if it is missing.
func openDatabase(name string, version int, stores ...string) (conn js.Value, err error) {
	f, err := factory()
	if err != nil {
		return conn, err
	}
	var request js.Value
	if err := try(func() { request = f.Call("open", name, version) }); err != nil {
		return conn, err
	}
	defer handle(request, "onupgradeneeded", func() {
		for _, store := range stores {
			request.Get("result").Call("createObjectStore", store)
		}
	})()
	if err := await(request, "onsuccess", "onerror"); err != nil {
		return conn, err
	}
	return request.Get("result"), nil
}

// awaitPromise waits for the value of a promise.
func awaitPromise(promise js.Value) (value js.Value, err error) {
	done := make(chan error, 1)
	fulfilled := callback(func(arguments []js.Value) {
		value = arguments[0]
		done <- nil
	})
	defer fulfilled.Release()
	rejected := callback(func(arguments []js.Value) { done <- errorOf(arguments[0]) })
	defer rejected.Release()
	promise.Call("then", fulfilled, rejected)
	err = <-done
	return value, err
}

// try calls f, and returns the JavaScript exception that ends it, if one does.
func try(f func()) (err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case js.Error:
			err = errorOf(thrown.Value)
		default:
			panic(thrown)
		}
	}()
	f()
	return nil
}

func errorOf(exception js.Value) error {
	if exception.Type() != js.TypeObject {
		return errors.New("the browser gave up the transaction")
	}
	switch exception.Get("name").String() {
	case "VersionError":
		return errNewerLayout
	case "QuotaExceededError":
		return errFull
	}
	return errors.New(exception.Call("toString").String())
}
