/* The extension module through which Pyodide calls a kernel: call(number, takes, returns, arguments).
 *
 * It lays the arguments out as numba's code expects them, a slot for each number or pointer, and reads the
 * result back. `takes` and `returns` are spelled as in signatures.py. Doing this in Python, through ctypes,
 * would take longer than most kernels do.
 */

#include <stddef.h>
#include <stdint.h>

/* The part of Python's stable ABI that is used here, so that no headers are needed. */
typedef struct Object Object;
typedef struct {
    void *data;
    Object *owner;
    ptrdiff_t bytes, itemsize;
    int readonly, dimensions;
    char *format;
    ptrdiff_t *shape, *strides, *suboffsets;
    void *internal;
} Buffer;
typedef struct {
    const char *name;
    Object *(*function)(Object *, Object *);
    int flags;
    const char *doc;
} Method;
typedef struct {
    ptrdiff_t references;
    void *header[4];
    const char *name, *doc;
    ptrdiff_t state_size;
    Method *methods;
    void *hooks[4];
} Module;
enum { METH_VARARGS = 1, STRIDES_AND_FORMAT = 0x1c, STABLE_ABI = 3 };

extern Object *PyExc_TypeError, *PyExc_RuntimeError;
int PyArg_ParseTuple(Object *, const char *, ...);
Object *Py_BuildValue(const char *, ...);
Object *PyBool_FromLong(long);
int PyBuffer_IsContiguous(const Buffer *, char);
void PyBuffer_Release(Buffer *);
Object *PyErr_Occurred(void);
void PyErr_SetString(Object *, const char *);
double PyFloat_AsDouble(Object *);
Object *PyList_AsTuple(Object *);
int PyList_Append(Object *, Object *);
Object *PyList_New(ptrdiff_t);
unsigned long long PyLong_AsUnsignedLongLongMask(Object *);
Object *PyModule_Create2(Module *, int);
int PyObject_GetBuffer(Object *, Buffer *, int);
int PyObject_IsTrue(Object *);
Object *PyTuple_GetItem(Object *, ptrdiff_t);
void Py_DecRef(Object *);

typedef union {
    int64_t integer;
    double real;
    float short_real;
    void *pointer;
} Slot;

/* Runs a kernel, and returns whether it raised. building.py writes it, and sets MOST_SLOTS. */
int enter_kernel(int number, Slot *arguments, Slot *result);

/* Where the spelling has been read up to, and the next place in memory to write or read. */
typedef struct {
    const char *spelling;
    char *place;
} Cursor;

static void put(Cursor *at, Slot value) {
    *(Slot *)at->place = value;
    at->place += sizeof(Slot);
}

/* NumPy's letter for the kind of number that a buffer holds. */
static char kind_of(const char *format) {
    switch (format[0]) {
    case '?': return 'b';
    case 'f': case 'd': return 'f';
    case 'b': case 'h': case 'i': case 'l': case 'q': return 'i';
    case 'B': case 'H': case 'I': case 'L': case 'Q': return 'u';
    default: return 0;
    }
}

static void put_array(Cursor *at, Object *array) {
    char kind = at->spelling[0], order = at->spelling[3];
    int itemsize = at->spelling[1] - '0', dimensions = at->spelling[2] - '0';
    at->spelling += 4;
    Buffer view;
    if (PyObject_GetBuffer(array, &view, STRIDES_AND_FORMAT) < 0) return;
    if (kind_of(view.format) != kind || view.itemsize != itemsize || view.dimensions != dimensions ||
        (order != 'A' && !PyBuffer_IsContiguous(&view, order))) {
        PyErr_SetString(PyExc_TypeError, "An array is not of the type that the kernel was compiled for.");
    } else {
        put(at, (Slot){0}); /* Neither a reference count nor a parent. */
        put(at, (Slot){0});
        put(at, (Slot){view.bytes / itemsize});
        put(at, (Slot){itemsize});
        put(at, (Slot){.pointer = view.data});
        for (int axis = 0; axis < dimensions; axis++) put(at, (Slot){view.shape[axis]});
        for (int axis = 0; axis < dimensions; axis++) put(at, (Slot){view.strides[axis]});
    }
    PyBuffer_Release(&view); /* The caller's arguments keep the array alive. */
}

static void put_value(Cursor *at, Object *value) {
    char kind = *at->spelling++;
    if (kind == '[') {
        put_array(at, value);
    } else if (kind == '(') {
        for (int index = 0; !PyErr_Occurred() && *at->spelling != ')'; index++) {
            Object *item = PyTuple_GetItem(value, index);
            if (item) put_value(at, item);
        }
        at->spelling++;
    } else if (kind == 'f') {
        double real = PyFloat_AsDouble(value);
        put(at, *at->spelling++ == '8' ? (Slot){.real = real} : (Slot){.short_real = real});
    } else {
        at->spelling++;
        put(at, (Slot){kind == 'b' ? PyObject_IsTrue(value) : PyLong_AsUnsignedLongLongMask(value)});
    }
}

/* A result is None, a number or a tuple of numbers, each of which lies at a multiple of its size. */
static Object *take_value(Cursor *at) {
    char kind = *at->spelling++;
    if (kind == '-') return Py_BuildValue("");
    if (kind == '(') {
        Object *items = PyList_New(0);
        while (*at->spelling != ')') {
            Object *item = take_value(at);
            PyList_Append(items, item);
            Py_DecRef(item);
        }
        at->spelling++;
        Object *tuple = PyList_AsTuple(items);
        Py_DecRef(items);
        return tuple;
    }
    int size = *at->spelling++ - '0', unused_bits = 64 - 8 * size;
    at->place += -(uintptr_t)at->place % size;
    Slot value;
    __builtin_memcpy(&value, at->place, sizeof value);
    at->place += size;
    uint64_t at_top = (uint64_t)value.integer << unused_bits;
    switch (kind) {
    case 'b': return PyBool_FromLong(value.integer & 1);
    case 'f': return Py_BuildValue("d", size == 8 ? value.real : value.short_real);
    case 'u': return Py_BuildValue("K", at_top >> unused_bits);
    default: return Py_BuildValue("L", (int64_t)at_top >> unused_bits);
    }
}

static Object *call(Object *module, Object *given) {
    int number;
    const char *takes, *returns;
    Object *arguments;
    if (!PyArg_ParseTuple(given, "issO", &number, &takes, &returns, &arguments)) return NULL;
    Slot slots[MOST_SLOTS], result[MOST_SLOTS];
    put_value(&(Cursor){takes, (char *)slots}, arguments);
    if (PyErr_Occurred()) return NULL;
    if (enter_kernel(number, slots, result)) {
        PyErr_SetString(PyExc_RuntimeError, "A kernel raised an exception.");
        return NULL;
    }
    return take_value(&(Cursor){returns, (char *)result});
}

static Method methods[] = {{"call", call, METH_VARARGS}, {0}};
static Module module = {.references = 1, .name = "kernels", .state_size = -1, .methods = methods};

__attribute__((visibility("default"))) Object *PyInit_kernels(void) {
    return PyModule_Create2(&module, STABLE_ABI);
}
