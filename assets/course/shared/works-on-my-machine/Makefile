dist/bin/app: main.c paint.h dist/lib/libpaint.so
	mkdir -p dist/bin
	$(CC) main.c -Ldist/lib -lpaint -o $@ \
	    -Xlinker -rpath -Xlinker "$(CURDIR)/dist/lib"

dist/lib/libpaint.so: paint.c paint.h
	mkdir -p dist/lib
	$(CC) -fPIC -shared paint.c -o $@
