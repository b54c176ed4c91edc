"""The standard header that declares each name which students often use without it."""

import re

# A name that ends in ( is a function, and one that ends in < a template.
_IN_C = {
    "stdio.h": """printf( scanf( puts( getchar( putchar( fgets( fputs( fprintf( fscanf( sprintf( sscanf(
        snprintf( fopen( fclose( fflush( fgetc( fputc( getc( putc( ungetc( feof( fread( fwrite(
        perror( rewind( fseek( ftell( FILE EOF stdin stdout stderr""",
    "stdlib.h": """malloc( calloc( realloc( free( exit( abort( rand( srand( atoi( atol( atoll( atof( strtol(
        strtoul( strtoll( strtod( strtof( abs( labs( llabs( qsort( bsearch( system( getenv( NULL size_t
        RAND_MAX EXIT_SUCCESS EXIT_FAILURE""",
    "string.h": """strlen( strcpy( strncpy( strcat( strncat( strcmp( strncmp( strchr( strrchr( strstr( strtok(
        strspn( strcspn( strpbrk( strerror( memset( memcpy( memmove( memcmp( strdup( strndup( strtok_r(
        strsep( strcasecmp( strncasecmp(""",
    "math.h": """sqrt( sqrtf( cbrt( pow( powf( fabs( fabsf( floor( ceil( round( roundf( lround( trunc( fmod( fmin(
        fmax( exp( log( log2( log10( sin( cos( tan( asin( acos( atan( atan2( hypot( isnan( isinf( M_PI
        M_E INFINITY NAN HUGE_VAL""",
    "ctype.h": """isalpha( isdigit( isalnum( isspace( isupper( islower( ispunct( isprint( isxdigit( toupper(
        tolower(""",
    "time.h": "time( clock( difftime( localtime( time_t clock_t CLOCKS_PER_SEC",
    "limits.h": """INT_MAX INT_MIN UINT_MAX LONG_MAX LONG_MIN ULONG_MAX LLONG_MAX LLONG_MIN SHRT_MAX SHRT_MIN
        CHAR_MAX CHAR_MIN UCHAR_MAX CHAR_BIT""",
    "float.h": "DBL_MAX DBL_MIN DBL_EPSILON FLT_MAX FLT_MIN FLT_EPSILON",
    "stdint.h": """int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t uintptr_t INT32_MAX
        INT32_MIN INT64_MAX INT64_MIN UINT32_MAX UINT64_MAX SIZE_MAX""",
    "stdbool.h": "bool true false",
    "assert.h": "assert(",
    "errno.h": "errno",
    "locale.h": "setlocale( LC_ALL",
    "unistd.h": "sleep( usleep(",
}
_IN_CPP = {
    "iostream": "cout cin cerr endl ostream istream",
    "string": "string to_string( stoi( stol( stoll( stof( stod( getline(",
    "iomanip": "setw( setprecision( setfill(",
    "sstream": "stringstream istringstream ostringstream",
    "fstream": "fstream ifstream ofstream",
    "algorithm": """sort( stable_sort( reverse( find( find_if( count( count_if( min( max( min_element(
        max_element( transform( fill( copy( remove_if( replace( unique( shuffle( random_shuffle( swap(
        all_of( any_of( none_of( for_each( binary_search( lower_bound( upper_bound( next_permutation(
        rotate( clamp( equal(""",
    "numeric": "accumulate( iota( gcd( lcm(",
    "limits": "numeric_limits<",
    "memory": "unique_ptr< shared_ptr< make_unique< make_shared<",
    "stdexcept": "runtime_error logic_error invalid_argument out_of_range overflow_error underflow_error",
    "functional": "function< greater<",
    "utility": "pair< make_pair(",
    "tuple": "tuple< make_tuple( tie(",
    "random": "mt19937 random_device default_random_engine uniform_int_distribution uniform_real_distribution",
    "queue": "queue< priority_queue<",
    "map": "map< multimap<",
    "set": "set< multiset<",
    "chrono": "chrono",
    "thread": "this_thread",
    **{name: f"{name}<" for name in ("vector", "array", "list", "deque", "stack", "bitset", "optional", "unordered_map", "unordered_set")},
}  # fmt: skip


def header_for(name: str, line: str, *, is_cpp: bool) -> str:
    """Empty unless the line uses the name as the library means it, and not as a variable."""
    uses = {name, *(name + mark for mark in re.findall(rf"\b{re.escape(name)}\s*([(<])", line))}
    for header, names in (_IN_C | _IN_CPP if is_cpp else _IN_C).items():
        if uses.intersection(names.split()):
            return (
                f"c{header[:-2]}" if is_cpp and header in _IN_C and header != "unistd.h" else header
            )
    return ""
